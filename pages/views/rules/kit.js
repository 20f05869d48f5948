// The table kit in a frame of its own: a small preview, and the document that the button prints.

const ACROSS = 1640 // px: two A4 pages side by side

function build(parent) {
  const root = Object.assign(document.createElement("div"), { className: "kit" })
  root.innerHTML = `<button></button><div><iframe tabindex="-1" width="${ACROSS}"></iframe></div>`
  parent.append(root)
  const frame = root.querySelector("iframe")
  root.querySelector("button").onclick = () => frame.contentWindow.print()
  frame.onload = () => root.style.setProperty("--height", frame.contentDocument.body.offsetHeight)
  root.style.setProperty("--width", ACROSS)
  new ResizeObserver(([{ contentRect }]) => root.style.setProperty("--room", contentRect.width)).observe(root)
  return root
}

export default function ({ data, parentElement }) {
  const { html, print, title } = JSON.parse(data[0])
  const root = parentElement.querySelector(".kit") ?? build(parentElement)
  const frame = root.querySelector("iframe")
  root.querySelector("button").textContent = print
  frame.title = title
  if (frame.srcdoc !== html) frame.srcdoc = html
}
