// The page's own wiring: styles, the connection, and the way to another page.

import { guardClicks } from "./clicks.js"

const OFFLINE_AFTER = 2000 // ms without a connection before the page says so
const upright = matchMedia("(orientation: portrait)")
const sheets = {}
let facts, tell, told, wired
let calls = 0 // for a run, after a reconnect or a ring of the bell

// The owner's link, which redirects, chooses the player anew.
if (performance.getEntriesByType("navigation")[0]?.redirectCount) sessionStorage.removeItem("player")

// What only the tab knows. Telling it runs the page again, so it is told only when the server has it wrong.
function report() {
  document.cookie = `pitch_and_rows_upright=${upright.matches}; path=/; max-age=34560000; samesite=lax`
  const now = { player: sessionStorage.player ?? "", upright: upright.matches, calls }
  // Until the page's own facts have come, Streamlit does not know which page to run again.
  if (!tell || !facts || Object.keys(now).every((key) => now[key] === told[key])) return
  tell("tab", (told = now))
}

export function runAgain() {
  calls++
  report()
}

export function tab({ data, setStateValue }) {
  const assumed = JSON.parse(data[0])
  if (!tell && assumed.player) sessionStorage.player = assumed.player
  told ??= { ...assumed, calls }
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
      runAgain()
    }
  }).observe(app, { attributeFilter: ["data-test-connection-state"] })
}

// On a phone the menu would stay over the page that was chosen in it.
function closeMenu({ target }) {
  if (target.closest?.('[data-testid="stSidebarNavLink"]'))
    setTimeout(() => document.querySelector('[data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click())
}

// As one step of the history, where `st.switch_page` makes two.
function goTo({ address, moved }) {
  history[moved ? "replaceState" : "pushState"]({}, "", address)
  dispatchEvent(new PopStateEvent("popstate"))
}

// Streamlit ignores the link to the page that is open, though a review or a chapter of it may be showing.
function startAgain(event) {
  const link = event.target.closest?.('[data-testid="stTopNavLink"], [data-testid="stSidebarNavLink"]')
  const kept = new URLSearchParams([...new URLSearchParams(location.search)].filter(([name]) => name === "lang"))
  if (link?.pathname !== location.pathname || location.search.slice(1) === `${kept}` || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  event.stopPropagation()
  goTo({ address: `${location.pathname}?${kept}`.replace(/\?$/, "") })
}

// A browser's translation swaps texts for copies, which Streamlit does not know. Bring a text back once it changes.
function outliveTranslation() {
  new MutationObserver((records) => {
    const copies = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.nodeName === "FONT")
    for (const { target, removedNodes: [text] } of copies.length ? records : []) {
      const index = text instanceof Text ? copies.findIndex((copy) => copy.parentNode === target) : -1
      const [copy] = index < 0 ? [] : copies.splice(index, 1)
      if (copy) new MutationObserver(() => copy.replaceWith(text)).observe(text, { characterData: true })
    }
  }).observe(document.body, { childList: true, subtree: true })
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
  if (facts.leaving && facts.leaving.id !== old?.leaving?.id) goTo(facts.leaving)
  if (facts.notice && facts.notice !== old?.notice) document.querySelector(".stMain").scrollTo(0, 0)
  if (wired) return
  wired = true
  guardClicks()
  outliveTranslation()
  watchConnection()
  addEventListener("click", closeMenu, true)
  addEventListener("click", startAgain, true)
  upright.addEventListener("change", report)
}
