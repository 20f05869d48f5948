// One plotly figure, redrawn in place, with a few words over it. Pieces glide to their new places, and new cards turn over.

import { fill } from "./elements.js"
import { load } from "./library.js"

const GLIDE = { duration: 450, easing: "cubic-bezier(.3, .7, .3, 1)" }
const CONFIG = { displayModeBar: false } // not `staticPlot`, which turns each picture into a coarse bitmap
const UNDER = "1-" // begins the names of the marks under the cards, as in canvas.py; they do not glide
const calm = matchMedia("(prefers-reduced-motion: reduce)")
const fetched = new Map() // pictures by address; a browser keeps them ready while they are held

const layered = (images) => Object.entries(images).map(([name, image]) => ({ name, ...image })).sort((a, b) => a.name[0] - b.name[0])

export async function fetchAhead(addresses) {
  for (const src of addresses.filter((address) => !fetched.has(address))) {
    fetched.set(src, Object.assign(new Image(), { src, fetchPriority: "low" }))
    await fetched.get(src).decode().catch(() => fetched.delete(src))
  }
}

export class Board {
  constructor({ plot, labels }, plotly, onDrawn) {
    Object.assign(this, { plot, labels, onDrawn })
    this.ready = load(plotly).then(() => {
      this.plot.replaceChildren()
      this.loaded = true
      if (this.wanted && plot.isConnected) this.show(this.wanted)
    })
  }

  show(board) {
    const { figure, labels } = (this.wanted = board)
    fill(this.labels, Object.values(labels))
    if (!this.loaded) return this.standIn(figure)
    const [before, { layout }] = [this.drawn, figure]
    if (before !== figure) {
      this.drawn = figure
      Plotly.react(this.plot, structuredClone({ ...figure, layout: { ...layout, images: layered(layout.images) }, config: CONFIG }))
      const sameTable = before?.layout.width === layout.width && before.layout.height === layout.height
      if (!sameTable) for (const svg of this.plot.querySelectorAll(".main-svg")) svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`)
      else if (!calm.matches) this.glide(before.layout.images)
    }
    this.onDrawn()
  }

  glide(before) {
    for (const node of this.plot.querySelectorAll("image")) {
      const { name, x, y } = node.__data__
      const was = before[name]
      if (!was && name.includes("card")) node.animate({ scale: ["0.3 1", "1 1"] }, { ...GLIDE, duration: 200 })
      else if (was && !name.startsWith(UNDER) && (was.x !== x || was.y !== y)) node.animate({ translate: [`${was.x - x}px ${was.y - y}px`, "0 0"] }, GLIDE)
    }
  }

  // The bare pieces, until plotly.js has come.
  standIn({ layout }) {
    const pieces = layered(layout.images).map(({ x, y, sizex, sizey, source }) => `<image x="${x}" y="${y}" width="${sizex}" height="${sizey}" href="${source}"/>`)
    this.plot.innerHTML = `<svg class="stand-in" viewBox="0 0 ${layout.width} ${layout.height}">${pieces.join("")}</svg>`
  }

  close() {
    window.Plotly?.purge(this.plot)
  }
}
