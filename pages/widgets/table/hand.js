// The size of the cards in the hand, and the keyboard's way through the choices.

const OPEN = "button[data-move]:enabled"
const WORDS = ".summary, .prompt" // they hold the focus while there is nothing to choose
const GAP = 5 // px between two cards
const SHAPE = 1.4 // a card's height over its width

// Returns a function that makes the cards as large as the room allows, in however many lines.
export function fitting(hand) {
  let room
  function fit() {
    const count = hand.children.length
    if (!room || !count) return
    const columns = (lines) => Math.ceil(count / lines)
    const width = (lines) => Math.min(room.width / columns(lines) - GAP, (room.height / lines - GAP) / SHAPE)
    const lines = [1, 2, 3, 4, 5].reduce((best, lines) => (width(lines) > width(best) ? lines : best))
    const style = `--card-width:${Math.floor(width(lines))}px;--columns:${columns(lines)}`
    if (hand.getAttribute("style") !== style) hand.setAttribute("style", style)
  }
  new ResizeObserver(([{ contentRect }]) => ((room = contentRect), fit())).observe(hand)
  return fit
}

const open = (root) => [...root.querySelectorAll(OPEN)].filter((button) => getComputedStyle(button).visibility === "visible")

let place = null // among the choices, from a press by keyboard until the keyboard or a pointer goes elsewhere
addEventListener("pointerdown", () => (place = null))
addEventListener("keydown", (event) => {
  const root = event.target.closest?.(".card-table")
  const buttons = root ? open(root) : []
  const index = buttons.indexOf(event.target)
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key]
  if (step && index >= 0) event.preventDefault(), buttons.at((index + step) % buttons.length).focus()
  place = root && (event.key === "Enter" || event.key === " ") ? Math.max(index, 0) : null
})

// Gives the focus a new home if its button has gone, even with another table: a choice, or else some words.
export function refocus(root) {
  const focused = document.activeElement
  if (place === null || !(focused === document.body || focused.disabled || focused.matches(WORDS))) return
  const buttons = open(root)
  const home = buttons[Math.min(place, buttons.length - 1)] ?? root.querySelector(`.retry, .onward, ${WORDS}`)
  home?.focus({ preventScroll: true })
}
