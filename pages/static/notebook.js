// The notebook's links, and its scrolling: a solved cell plays out where it is, and then the next one comes into view.

const LINGER = 1300 // ms to look at the finished board
const HEADER = 62 // px
const calm = matchMedia("(prefers-reduced-motion: reduce)")
const CELL = '[class*="st-key-cell-"]'
let latest, wired, held, watch

const page = () => document.querySelector(".stMain")
const cell = (name) => document.querySelector(`[data-cell="${name}"]`)?.closest(CELL)
const top = (node) => node.getBoundingClientRect().top
const scrollBy = (distance, smooth) =>
  page().scrollBy({ top: distance, behavior: smooth && !calm.matches ? "smooth" : "instant" })

// Calls `look` on every frame until it returns true, the learner scrolls, or something else needs watching.
function watchFor(look) {
  const mine = (watch = Symbol())
  const frame = () => watch === mine && !look() && requestAnimationFrame(frame)
  requestAnimationFrame(frame)
}

// Show the whole of a node if it fits below `from`; if not, begin at `from`.
function reveal(node, from = node) {
  const hidden = node.getBoundingClientRect().bottom + 12 - innerHeight
  const spare = top(from) - HEADER
  if (hidden > 0 || spare < 0) scrollBy(Math.min(hidden, spare) > 0 ? Math.min(hidden, spare) : spare, true)
}

const drawn = (name) => cell(name)?.querySelector(`.stage[data-drawn*="-${name}-"]`)

function moveOn(solved, next) {
  let still = performance.now()
  watchFor(() => {
    const [done, now] = [cell(solved), performance.now()]
    const moral = done?.querySelector(".moral")
    if (done && held?.name === solved && now - held.time < 1000) scrollBy(top(done) - held.top) // cells above it have folded
    if (!moral || done.querySelector(".stage")?.dataset.resting !== "true") still = now
    if (now - still < LINGER) return false
    reveal(next ? cell(next) : document.querySelector(".st-key-way-on"), moral)
    return true
  })
}

// Runs `show` once a node is there and has its size.
function arrive(find, show) {
  let since
  watchFor(() => {
    since = find() ? (since ?? performance.now()) : undefined
    if (!(performance.now() - since > 150)) return false
    show()
    return true
  })
}

function follow(old, place) {
  const [first, second] = place.live
  if (old?.cell === first && old.live.at(-1) === first && (second || place.solved)) return moveOn(first, second)
  if (`${old?.live}${old?.chapter}` !== `${place.live}${place.chapter}`) {
    const name = place.live.at(-1)
    if (name) arrive(() => drawn(name), () => reveal(cell(name)))
  } else if (place.said && place.said !== old.said) {
    const said = () => cell(place.cell)?.querySelector(".st-key-lesson-tools") ?? cell(place.cell)
    arrive(said, () => said().getBoundingClientRect().bottom > innerHeight && reveal(said(), cell(place.cell).querySelector(".board")))
  }
}

function wire() {
  addEventListener("click", (event) => {
    const box = event.target.closest?.(CELL)
    if (box) held = { name: box.querySelector("[data-cell]")?.dataset.cell, top: top(box), time: performance.now() }
    if (event.target.closest?.(".stage")) watch = null
    const link = event.target.closest?.("[data-jump]")
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    if (event.detail < 2) latest.setTriggerValue("jump", { [link.dataset.jump]: link.dataset.to })
  }, true)
  for (const type of ["wheel", "touchmove"]) addEventListener(type, () => (watch = null), { passive: true })
}

export default function ({ data, setTriggerValue }) {
  const [old, place] = [latest?.place, JSON.parse(data[0])]
  latest = { place, setTriggerValue }
  if (!wired) wire()
  wired = true
  follow(old, place)
  return () => (latest = watch = null)
}
