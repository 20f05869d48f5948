// An ordinary plotly chart that is redrawn in place, fits its room and follows the theme.

import { load } from "./library.js"

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false, showAxisDragHandles: false }
const charts = new WeakMap()

class Chart {
  constructor(parent) {
    this.root = Object.assign(document.createElement("div"), { className: "chart", role: "img" })
    this.root.innerHTML = `<div aria-hidden="true"></div><i hidden></i>`
    parent.append(this.root)
    ;[this.plot, this.probe] = this.root.children
    this.root.onclick = (event) => this.pick(event)
    this.watchers = [new ResizeObserver(() => this.later()), new MutationObserver(() => this.later())]
    this.watchers[0].observe(this.root)
    this.watchers[1].observe(document.querySelector(".stApp"), { attributeFilter: ["class"] }) // the theme's
  }

  update(text, tell) {
    this.tell = tell
    if (text === this.text) return
    Object.assign(this, { text, data: JSON.parse(text) })
    this.root.ariaLabel = this.data.alt
    this.root.style.height = `${this.data.figure.layout.height}px`
    this.root.classList.toggle("picks", this.data.picks)
    this.later()
  }

  // The rest of the page paints first.
  later() {
    requestAnimationFrame(() => setTimeout(() => load(this.data.plotly).then(() => this.draw())))
  }

  // plotly knows no CSS variables, so the browser works them out.
  colour(value) {
    this.probe.style.color = value
    return getComputedStyle(this.probe).color
  }

  draw() {
    const width = this.root.clientWidth
    if (!width) return
    const themed = JSON.stringify(this.data.figure).replace(/var\(--[\w-]+\)/g, (value) => this.colour(value))
    if (this.drawn === width + themed) return
    this.drawn = width + themed
    const { data, layout } = JSON.parse(themed)
    layout.template.layout.font.family = getComputedStyle(this.root).fontFamily
    Plotly.react(this.plot, data, { ...layout, width }, CONFIG)
    this.root.dataset.drawn = ""
  }

  pick({ clientX }) {
    const axis = this.plot._fullLayout?.xaxis
    if (axis && this.data.picks) this.tell("pick", axis.p2c(clientX - this.plot.getBoundingClientRect().left - axis._offset))
  }

  close() {
    for (const watcher of this.watchers) watcher.disconnect()
    window.Plotly?.purge(this.plot)
    this.root.remove()
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  if (!charts.has(parentElement)) charts.set(parentElement, new Chart(parentElement))
  charts.get(parentElement).update(data[0], setTriggerValue)
  return () => {
    charts.get(parentElement)?.close()
    charts.delete(parentElement)
  }
}
