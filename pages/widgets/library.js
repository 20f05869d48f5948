// plotly.js, fetched once for boards and charts alike, and again until it comes.

const LATE = 1500 // ms
let plotly

function fetchFrom(src, done, pause = 500) {
  const script = Object.assign(document.createElement("script"), { src, onload: done })
  script.onerror = () => (script.remove(), setTimeout(fetchFrom, pause, src, done, Math.min(2 * pause, 4000)))
  document.head.append(script)
}

// shell.js passes this on to the server, which sends pictures of the boards while plotly is late.
const announce = (detail) => dispatchEvent(new CustomEvent("plotly", { detail }))

async function bring(src) {
  const late = setTimeout(announce, LATE, "late")
  await new Promise((done) => fetchFrom(src, done))
  clearTimeout(late)
  announce("loaded")
}

export const load = (src) => (plotly ??= bring(src))
