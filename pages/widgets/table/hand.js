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

// Returns a function that gives the focus a new home if its button has gone: a choice, or else some words.
export function keyboard(root) {
  let place = null // among the choices, while the keyboard is in use here
  root.addEventListener("keydown", (event) => {
    const buttons = open(root)
    const index = buttons.indexOf(event.target)
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key]
    if (step && index >= 0) event.preventDefault(), buttons.at((index + step) % buttons.length).focus()
    place = event.key === "Enter" || event.key === " " ? Math.max(index, 0) : null
  })
  root.addEventListener("pointerdown", () => (place = null))
  return () => {
    const focused = document.activeElement
    if (place === null || !(focused === document.body || focused.disabled || focused.matches(WORDS))) return
    const buttons = open(root)
    const home = buttons[Math.min(place, buttons.length - 1)] ?? root.querySelector(`.retry, ${WORDS}`)
    home?.focus({ preventScroll: true })
  }
}
