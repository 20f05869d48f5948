// The one table. It draws what its screen sends and passes presses back; it knows no rule and no word.

import { Board, fetchAhead } from "./board.js"
import { fill, write } from "./elements.js"
import { fitting, refocus } from "./hand.js"
import { Line } from "./line.js"
import { patched } from "./patches.js"
import { Previews } from "./previews.js"
import { Reel } from "./reel.js"
import { sound } from "./sounds.js"

const SKELETON = `
<div class="lead-in" data-part="lead"></div>
<div class="felt">
  <div class="bar"><p class="status"></p><div class="tools" data-part="tools"></div></div>
  <div class="room">
    <div class="board">
      <div class="picture" role="img"><div class="plot" aria-hidden="true"></div><div class="labels" aria-hidden="true"></div></div>
      <ul class="seats"></ul><div class="rows" data-part="rows"></div>
    </div>
    <div class="curtain"></div>
    <div class="alerts" role="alert"><div data-part="notice"></div><p class="trouble"></p></div>
  </div>
  <div class="caption">
    <p class="words" aria-live="polite"></p><button class="why" data-repeats></button>
    <div class="steps"><button class="back" data-repeats>‹</button><span class="count"></span><button class="on" data-repeats>›</button></div>
  </div>
  <div class="asking"><div class="ask" aria-live="polite" data-part="ask"></div><p class="foresight" aria-live="polite"></p></div>
  <div class="tray"><div class="hand" role="group" data-part="hand"></div><div class="choices" data-part="choices"></div></div>
</div>
<div class="side" data-part="side"></div>`

const tables = new WeakMap()
const nameOf = (button) => button.dataset.move ?? button.dataset.tool
const set = (node, name, value) => node.getAttribute(name) === String(value) || node.setAttribute(name, value)
let presses = Date.now() // so that no number comes twice, even after a reload

class Table {
  constructor(parent, plotly) {
    const root = (this.root = Object.assign(document.createElement("div"), { className: "card-table", innerHTML: SKELETON }))
    parent.append(root)
    this.at = Object.fromEntries([...root.querySelectorAll("[class]")].map((node) => [node.className, node]))
    this.parts = [...root.querySelectorAll("[data-part]")]
    this.board = new Board(this.at, plotly, () => set(root, "data-decision", this.facts.decision))
    this.reel = new Reel((playing) => this.showFrame(playing))
    this.previews = new Previews(this.board, this.at.foresight, () => this.reel.atEnd && !this.pending && this.reel.frames.at(-1).board)
    this.fitHand = fitting(this.at.hand)
    this.listen()
  }

  listen() {
    const { root, at, reel, previews } = this
    at.back.onclick = () => reel.go(reel.index - 1)
    at.on.onclick = () => reel.go(reel.index + 1)
    at.why.onclick = () => ((this.explaining = !this.explaining), reel.go(reel.index))
    at.picture.onclick = () => reel.go(reel.last)
    // A press is for what was there when the finger came down.
    root.onpointerdown = ({ target, pointerType }) => (this.down = { ...this.aim(target), touch: pointerType !== "mouse" })
    root.onkeydown = () => (this.down = null)
    root.onclick = (event) => {
      const aimed = this.aim(event.target)
      if (aimed) this.press(event.detail && this.down?.button === aimed.button ? this.down : aimed)
    }
    at.hand.onpointermove = ({ target, pointerType }) => pointerType === "mouse" && previews.show(target)
    at.hand.onpointerleave = ({ pointerType }) => pointerType === "mouse" && previews.show()
    at.hand.addEventListener("focusin", ({ target }) => this.refocusing || this.down?.button === target || previews.show(target))
    at.hand.addEventListener("focusout", () => previews.lifted || previews.show())
  }

  aim(target) {
    const button = target.closest("[data-move], [data-tool]")
    return button && { button, move: nameOf(button), decision: this.facts.decision }
  }

  press({ button, move, decision, touch }) {
    if (touch && this.facts.look_first && this.previews.has(move) && this.previews.lifted !== button) {
      this.reel.go(this.reel.last)
      return this.previews.lift(button, this.facts.words.again)
    }
    const press = { decision, move, number: ++presses }
    if (!this.line.send(press)) return this.complain(this.facts.words.lost)
    this.pending = press
    this.complain("")
    button.classList.add("pressed")
  }

  complain(words) {
    if (this.at.trouble.textContent !== words) this.at.trouble.textContent = words
  }

  connect({ address, page }, rerun) {
    this.rerun = rerun
    if (address === this.line?.address) return
    this.line?.close()
    this.page = page
    this.line = new Line(address, {
      opened: () => (this.fresh = true),
      heard: (message) => this.hear(message),
      silent: () => this.complain(this.facts.words.silent),
    })
  }

  hear({ fault, facts: changes, frames: patches = [], kept, previews, supplies }) {
    if (fault) return this.settle(fault)
    const [old, fresh] = [this.facts, this.fresh]
    const facts = patched(fresh ? {} : old, changes)
    if (facts.page !== this.page) requestAnimationFrame(() => setTimeout(this.rerun)) // after the paint
    this.page = facts.page
    if (!facts.parts) return
    Object.assign(this, { facts, fresh: false })
    if (previews) this.previews.sent = previews

    const answered = this.pending?.number === facts.heard
    const lost = fresh && !answered && this.pending?.decision === facts.decision
    if (answered || (fresh && this.pending)) this.settle(lost ? facts.words.lost : "")

    const frames = this.reel.frames.slice(0, kept)
    for (const patch of patches) frames.push(patched(frames.at(-1) ?? (fresh ? {} : this.reel.frames.at(-1)), patch))
    if (facts.reel !== old?.reel) this.explaining = false
    this.previews.clear()
    this.showFacts(facts)
    if (old && facts.side_open !== old.side_open) this.root.querySelector(facts.side_open ? ".side .more" : ".tools .more")?.focus()
    this.reel.load(facts, frames, kept, answered)
    if (supplies) this.board.ready.then(() => fetchAhead(supplies))
  }

  settle(complaint) {
    this.pending = null
    this.line.answered()
    this.complain(complaint)
    for (const button of this.root.querySelectorAll(".pressed")) button.classList.remove("pressed")
  }

  showFacts({ kind, parts, words, alt, side_open }) {
    const { root, at } = this
    set(root, "class", `card-table ${kind}${side_open ? " side-open" : ""}`)
    for (const part of this.parts) fill(part, parts[part.dataset.part])
    const labels = { picture: alt, seats: words.scores, hand: words.hand, back: words.step_back, on: words.step_on }
    for (const [name, label] of Object.entries(labels)) set(at[name], "aria-label", label)
    write(at.why, words.why)
    this.fitHand()
  }

  showFrame(playing) {
    const { root, at, reel } = this
    const frame = reel.frames[reel.index]
    const { width, height } = frame.board.figure.layout
    set(at.room, "style", `--shape:${width / height}`)
    set(root, "data-resting", reel.atEnd)
    fill(at.seats, frame.seats)
    write(at.status, frame.status)
    write(at.curtain, frame.curtain)
    write(at.words, (this.explaining && frame.why) || frame.words)
    this.previews.clear()
    write(at.count, `${reel.index + 1}/${reel.frames.length}`)
    at.why.hidden = !frame.why
    at.steps.hidden = reel.last < 1
    set(at.why, "aria-pressed", Boolean(this.explaining))
    set(at.back, "aria-disabled", reel.index === 0)
    set(at.on, "aria-disabled", reel.atEnd)
    this.showLog()
    this.board.show(frame.board)
    this.refocusing = true // a preview would hide what has just happened
    refocus(root)
    this.refocusing = false
    if (playing && this.facts.sound) sound(frame.cue)
  }

  // The latest turn's lines are its frames' own words, so the log can never be ahead of the board.
  showLog() {
    const [told, { frames, reached }] = [this.at.side.querySelector(".told"), this.reel]
    const lines = frames.slice(0, reached + 1).filter((frame) => frame.logged).map(({ words }) => `<p>${words}</p>`).join("")
    if (told && told.innerHTML !== lines) told.innerHTML = lines
  }

  close() {
    this.line.close()
    this.reel.stop()
    this.board.close()
    this.root.remove()
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const given = JSON.parse(data[0])
  if (!tables.has(parentElement)) tables.set(parentElement, new Table(parentElement, given.plotly))
  tables.get(parentElement).connect(given, () => setTriggerValue("moved", true))
  return () => {
    tables.get(parentElement)?.close()
    tables.delete(parentElement)
  }
}
