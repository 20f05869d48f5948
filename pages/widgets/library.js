// plotly.js, fetched once for boards and charts alike.

let plotly

export const load = (src) =>
  (plotly ??= new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src, onload }))))
