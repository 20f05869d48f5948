// Plays frames on one plotly board. The board is never rebuilt, so it cannot flash, and named pieces glide.

import { load } from "./library.js"

const PAUSE = 1150 // ms between frames
const GLIDE = { duration: 520, easing: "cubic-bezier(.3, .7, .3, 1)" }
const calm = matchMedia("(prefers-reduced-motion: reduce)")
const stages = new WeakMap()
const seen = new Set() // turns that need no replay when their page is opened again

// Where each named piece of a figure lies.
function places({ data }) {
  const found = new Map()
  for (const trace of data)
    trace.ids?.forEach((id, i) => id[0] !== "_" && found.set(id, [trace.x[i], (trace.base ?? trace.y)[i]]))
  return found
}

function turnOver(node) {
  Object.assign(node.style, { transformBox: "fill-box", transformOrigin: "center" })
  node.animate({ scale: ["0 1", "1 1"] }, { ...GLIDE, duration: 300 })
}

function glide(plot, before, after) {
  const [from, to] = [places(before), places(after)]
  for (const node of plot.querySelectorAll(".point, .textpoint")) {
    const id = node.__data__?.id
    const [was, now] = [from.get(id), to.get(id)]
    if (now && !was) turnOver(node)
    else if (now && `${was}` !== `${now}`)
      node.animate({ translate: [`${was[0] - now[0]}px ${was[1] - now[1]}px`, "0 0"] }, GLIDE)
  }
  const shown = new Set(before.layout.images.map((image) => image.name))
  for (const node of plot.querySelectorAll("image")) if (node.__data__?.name && !shown.has(node.__data__.name)) turnOver(node)
}

class Stage {
  constructor(parent) {
    this.root = Object.assign(document.createElement("div"), { className: "stage" })
    this.root.innerHTML = `<div class="panel"></div><div class="board" role="img"><div aria-hidden="true"></div><img alt="" hidden></div>
      <div class="caption"><p aria-live="polite"></p><div class="steps">
      <button name="step_back">‹</button><span></span><button name="step_on">›</button><button name="again">↻</button></div></div>`
    parent.append(this.root)
    parent.closest(".st-key-play")?.closest(".stMain").scrollTo(0, 0) // the lobby may have been scrolled
    const find = (selector) => this.root.querySelector(selector)
    Object.assign(this, { panel: find(".panel"), board: find(".board"), plot: find(".board div"), poster: find(".board img") })
    Object.assign(this, { words: find(".caption p"), steps: find(".steps"), count: find(".steps span") })
    this.buttons = Object.fromEntries([...this.steps.querySelectorAll("button")].map((button) => [button.name, button]))
    this.buttons.step_back.onclick = () => this.go(this.index - 1, false)
    this.buttons.step_on.onclick = () => this.go(this.index + 1, false)
    this.buttons.again.onclick = () => this.go(0, true)
    new ResizeObserver(([{ contentRect }]) => this.board.style.setProperty("--room", contentRect.width)).observe(this.board)
    const felt = parent.closest('[class*="st-key-felt-"]')
    for (const type of ["pointerover", "pointerleave", "focusin"]) felt?.addEventListener(type, (event) => this.point(event))
  }

  update(text) {
    if (text === this.text) return
    const [old, data] = [this.data, JSON.parse(text)]
    Object.assign(this, { text, data, pointed: null })
    for (const [name, label] of Object.entries(data.labels)) this.buttons[name].ariaLabel = this.buttons[name].title = label
    this.panel.hidden = !data.scores
    const last = data.frames.length - 1
    const play = data.play && (old || !seen.has(data.turn))
    seen.add(data.turn)
    if (old?.turn !== data.turn) this.go(play ? 0 : last, play)
    else if (data.frames.length > old.frames.length && !this.timer) this.go(Math.min(this.index + 1, last), true)
    else this.show(Math.min(this.index, last))
  }

  go(index, playing) {
    clearTimeout(this.timer)
    this.timer = null
    const last = this.data.frames.length - 1
    this.show(Math.max(0, Math.min(index, last)))
    if (playing && index < last) this.timer = setTimeout(() => this.go(this.index + 1, true), last > 7 ? PAUSE * 0.7 : PAUSE)
  }

  point({ type, target }) {
    const card = type !== "pointerleave" && target.closest('[class*="st-key-card-"]')?.className.match(/st-key-card-(\d+)/)[1]
    const frame = (this.index === this.data.frames.length - 1 && this.data.previews[card]) || null
    if (frame === this.pointed) return
    this.pointed = frame
    this.paint(frame ?? this.data.frames[this.index])
  }

  show(index) {
    const count = this.data.frames.length
    this.index = index
    this.steps.hidden = count < 2
    this.count.textContent = `${index + 1}/${count}`
    this.buttons.step_back.ariaDisabled = index === 0
    this.buttons.step_on.ariaDisabled = index === count - 1
    Object.assign(this.root.dataset, { turn: this.data.turn, resting: index === count - 1 })
    this.paint(this.data.frames[index])
  }

  paint(frame) {
    if (frame.panel !== this.frame?.panel) this.panel.innerHTML = frame.panel
    if (frame.words !== this.frame?.words) this.words.textContent = frame.words
    this.frame = frame
    this.board.ariaLabel = frame.alt
    if (frame.picture && !this.drawn) Object.assign(this.poster, { src: frame.picture, hidden: false })
    for (const side of ["width", "height"]) this.board.style.setProperty(`--${side}`, frame.figure.layout[side])
    // The words and the hand paint first; the pieces set off in the next frame.
    requestAnimationFrame(() => setTimeout(() => load(this.data.plotly).then(() => this.draw())))
  }

  draw() {
    const [before, after] = [this.drawn, this.frame.figure]
    if (before === after || !this.root.isConnected) return
    this.drawn = after
    Plotly.react(this.plot, structuredClone({ ...after, config: { staticPlot: true } }))
    this.poster.hidden = true
    if (before && !calm.matches) glide(this.plot, before, after)
    this.root.dataset.drawn = this.data.turn
  }

  close() {
    clearTimeout(this.timer)
    window.Plotly?.purge(this.plot)
    this.root.remove()
  }
}

export default function ({ data, parentElement }) {
  if (!stages.has(parentElement)) stages.set(parentElement, new Stage(parentElement))
  stages.get(parentElement).update(data[0])
  return () => {
    stages.get(parentElement)?.close()
    stages.delete(parentElement)
  }
}
