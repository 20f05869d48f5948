// The notebook's links, and its scrolling: a solved cell plays out where it is, and then the next one comes into view.

const LINGER = 1300 // ms to look at the finished board
const SETTLE = 150 // ms for what has just appeared to take its size
const CELL = '[class*="st-key-cell-"]'
const calm = matchMedia("(prefers-reduced-motion: reduce)")
let latest, wired, timer, holding

const page = () => document.querySelector(".stMain")
const cell = (name) => document.querySelector(`[data-cell="${name}"]`)?.closest(CELL)
const wayOn = () => document.querySelector(".st-key-way-on")
const top = (node) => node.getBoundingClientRect().top
const letGo = () => holding?.disconnect()
const cancel = () => clearInterval(timer)

// Scroll until the foot of `node` shows, but no further than brings `from` to the top.
function reveal(node, from = node) {
  const hidden = node.getBoundingClientRect().bottom + 12 - innerHeight
  const spare = top(from) - document.querySelector("header").offsetHeight - 8
  page().scrollBy({ top: Math.min(Math.max(hidden, 0), spare), behavior: calm.matches ? "instant" : "smooth" })
}

// Run `then` once `ready` has been true for `wait` ms, unless the learner takes over first.
function when(ready, wait, then) {
  cancel()
  let since = Infinity
  timer = setInterval(() => {
    since = ready() ? Math.min(since, performance.now()) : Infinity
    if (performance.now() - since < wait) return
    cancel()
    then()
  }, 50)
}

// Keep a clicked cell where it is on the screen while the cells above it fold up.
function hold(box) {
  letGo()
  const [was, task] = [top(box), box.querySelector("[data-cell]").dataset.cell]
  holding = new ResizeObserver(() => cell(task) === box && page().scrollBy({ top: top(box) - was, behavior: "instant" }))
  for (const part of [box.closest(".st-key-notebook-cells"), ...document.querySelectorAll(CELL)]) holding.observe(part)
}

function follow(old, place) {
  const [first, second] = place.live
  const open = place.live.at(-1)
  const show = (node, from) => (letGo(), reveal(node, from))
  if (old?.cell === first && !old.solved && (second || place.solved)) {
    const moral = () => cell(first)?.querySelector(".moral")
    const next = () => (second ? cell(second) : wayOn())
    const rests = () => moral() && next() && cell(first).querySelector('[data-resting="true"]')
    when(rests, LINGER, () => show(next(), moral()))
  } else if (old?.cell !== place.cell || old.solved !== place.solved || old.draw !== place.draw || (old.missed && !place.missed && old.helped === place.helped)) {
    letGo()
    const goal = () => (place.solved ? wayOn() : cell(open)?.querySelector(`[data-decision^="${open}-"]`))
    when(() => goal() && !document.querySelector(".card-table:not([data-decision])"), SETTLE, () => show(goal()))
  } else if (old.helped !== place.helped) {
    when(() => cell(open), SETTLE, () => show(cell(open), cell(open).querySelector(".task")))
  }
}

function onClick(event) {
  const [link, box] = [event.target.closest?.("[data-jump]"), event.target.closest?.(CELL)]
  if (box && event.target.closest("[data-move], [data-tool]")) hold(box)
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return
  event.preventDefault()
  if (event.detail < 2) latest?.setTriggerValue("jump", { [link.dataset.jump]: link.dataset.to })
}

export default function ({ data, setTriggerValue }) {
  const [old, place] = [latest?.place, JSON.parse(data[0])]
  latest = { place, setTriggerValue }
  if (!wired) {
    addEventListener("click", onClick, true)
    for (const type of ["wheel", "touchmove", "keydown"]) addEventListener(type, () => (cancel(), letGo()), { passive: true })
    addEventListener("click", (event) => event.target.closest?.(".steps") && cancel())
    addEventListener("pointerdown", letGo)
  }
  wired = true
  follow(old, place)
  return () => {
    cancel()
    letGo()
    latest = null
  }
}
