// plotly.js, fetched once for boards and charts alike, and again until it comes.

let plotly

function fetchFrom(src, done, pause = 500) {
  const script = Object.assign(document.createElement("script"), { src, onload: done })
  script.onerror = () => (script.remove(), setTimeout(fetchFrom, pause, src, done, Math.min(2 * pause, 4000)))
  document.head.append(script)
}

export const load = (src) => (plotly ??= new Promise((done) => fetchFrom(src, done)))
