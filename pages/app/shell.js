// The page's own wiring: styles, the connection, the way to another page, and guards on the buttons that make moves.

const MOVES = '[class*="st-key-card-"] button, [class*="st-key-choice-"] button'
const OFFLINE_AFTER = 2000 // ms without a connection before the page says so
const phone = matchMedia("(max-width: 640px)")
const sheets = {}
let facts, tell, told, wired
let connections = 0
let lacksPlotly = false

// The owner's link, which redirects, chooses the player anew.
if (performance.getEntriesByType("navigation")[0]?.redirectCount) sessionStorage.removeItem("player")

// What only the tab knows. Telling it runs the page again, so it is told only when the server has it wrong.
function report() {
  document.cookie = `pitch_and_rows_narrow=${phone.matches}; path=/; max-age=34560000; samesite=lax`
  const now = { player: sessionStorage.player ?? "", narrow: phone.matches, lacks_plotly: lacksPlotly, connections }
  // Until the page's own facts have come, Streamlit does not know which page to run again.
  if (!tell || !facts || Object.keys(now).every((key) => now[key] === told[key])) return
  tell("tab", (told = now))
}

export function tab({ data, setStateValue }) {
  const assumed = JSON.parse(data[0])
  if (!tell && assumed.player) sessionStorage.player = assumed.player
  told ??= { ...assumed, lacks_plotly: false, connections }
  tell = setStateValue
  report()
}

function applyStyles() {
  for (const [href, applies] of Object.entries(facts.sheets)) {
    if (!sheets[href]) {
      const link = (sheets[href] = Object.assign(document.createElement("link"), { rel: "stylesheet", href }))
      link.onerror = () => setTimeout(() => document.head.append(link), 1000)
      document.head.append(link)
    }
    sheets[href].media = applies ? "all" : "not all"
  }
}

// A server that has restarted, or has forgotten this tab, knows none of its buttons until the page has run again.
function watchConnection() {
  const app = document.querySelector(".stApp")
  const banner = Object.assign(document.createElement("p"), { className: "offline", role: "alert" })
  let timer
  new MutationObserver(() => {
    if (app.dataset.testConnectionState !== "CONNECTED") {
      timer ??= setTimeout(() => app.append(Object.assign(banner, { textContent: facts.offline })), OFFLINE_AFTER)
    } else if (timer) {
      timer = clearTimeout(timer)
      banner.remove()
      connections++
      report()
    }
  }).observe(app, { attributeFilter: ["data-test-connection-state"] })
}

// On a phone the menu would stay over the page that was chosen in it.
function closeMenu({ target }) {
  if (target.closest?.('[data-testid="stSidebarNavLink"]'))
    setTimeout(() => document.querySelector('[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click())
}

// As one step of the history, where `st.switch_page` makes two.
function goTo(address) {
  history.pushState({}, "", address)
  dispatchEvent(new PopStateEvent("popstate"))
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

export default function ({ data }) {
  const [old, root] = [facts, document.documentElement]
  facts = JSON.parse(data[0])
  root.lang = facts.language
  root.dataset.page = facts.page
  for (const [key, words] of Object.entries(facts.words)) root.style.setProperty(`--${key}`, JSON.stringify(words))
  applyStyles()
  if (facts.player) sessionStorage.player = facts.player
  report()
  if (facts.leaving && facts.leaving.id !== old?.leaving?.id) goTo(facts.leaving.address)
  if (facts.notice && facts.notice !== old?.notice) document.querySelector(".stMain").scrollTo(0, 0)
  if (wired) return
  wired = true
  guardMoves()
  followKeyboard()
  watchConnection()
  addEventListener("click", closeMenu, true)
  addEventListener("plotly", ({ detail }) => ((lacksPlotly = detail === "late"), report()))
  phone.addEventListener("change", report)
}
