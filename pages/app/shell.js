// The page's own wiring: styles, the browser's id, its width, and guards on the buttons that make moves.

const MOVES = '[class*="st-key-card-"] button, [class*="st-key-choice-"] button'
const phone = matchMedia("(max-width: 640px)")
const sheets = {}
let latest, wired

const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1]
const setCookie = (name, value) => (document.cookie = `${name}=${value}; path=/; max-age=34560000; samesite=strict`)

function report() {
  const { facts, setStateValue } = latest
  const known = cookie(facts.cookie)
  const id = /^[0-9a-f]{32}$/.test(known) ? known : facts.id
  setCookie(facts.cookie, id)
  setCookie(`${facts.cookie}_narrow`, phone.matches)
  if (id !== facts.id || phone.matches !== facts.narrow) setStateValue("browser", { id, narrow: phone.matches })
}

// A sheet that bears a page's name applies to that page alone.
function applyStyles({ assets, page, pages }) {
  for (const [file, href] of Object.entries(assets)) {
    const [name, kind] = file.split(".")
    if (kind !== "css") continue
    sheets[name] ??= document.head.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href }))
    sheets[name].media = name === page || !pages.includes(name) ? "all" : "not all"
  }
}

// The second half of a double click, or a held key, must not play what has just come under it.
function guardMoves() {
  const swallow = (event) => (event.preventDefault(), event.stopPropagation())
  addEventListener("click", (event) => event.detail > 1 && event.target.closest?.(MOVES) && swallow(event), true)
  addEventListener("keydown", (event) => event.repeat && event.key !== "Tab" && event.target.matches?.(MOVES) && swallow(event), true)
}

// Arrow keys move along the hand, and after a move by keyboard the focus goes to the next thing to choose.
function followKeyboard() {
  const open = () => [...document.querySelectorAll(MOVES)].filter((button) => !button.disabled)
  let place = null
  addEventListener("keydown", (event) => {
    if (!event.target.matches?.(MOVES)) return void (place = null)
    const buttons = open()
    const index = buttons.indexOf(event.target)
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (step) buttons.at((index + step) % buttons.length).focus()
    place = event.key === "Enter" || event.key === " " ? index : null
  })
  addEventListener("pointerdown", () => (place = null))
  new MutationObserver(() => {
    if (place === null || !(document.activeElement === document.body || document.activeElement.disabled)) return
    const buttons = open()
    buttons[Math.min(place, buttons.length - 1)]?.focus()
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] })
}

export default function ({ data, setStateValue }) {
  const facts = JSON.parse(data[0])
  latest = { facts, setStateValue }
  document.documentElement.lang = facts.language
  document.documentElement.dataset.page = facts.page
  for (const [key, words] of Object.entries(facts.words)) document.documentElement.style.setProperty(`--${key}`, JSON.stringify(words))
  applyStyles(facts)
  report()
  if (wired) return
  wired = true
  guardMoves()
  followKeyboard()
  phone.addEventListener("change", report)
}
