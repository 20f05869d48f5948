// The position's link: it stands in the address bar, and a button copies it.

const SAYS_SO = 2500 // ms for which the button tells that it has copied
const SETTLES = 3000 // ms in which the editor's widgets may still be loading
let facts, timer, arrival

const isOpen = () => location.pathname.endsWith("/position")
const link = () => `${location.origin}${location.pathname}?${facts.query}`

// In place, so that Back leaves the page instead of going through every edit.
function showAddress() {
  const now = new URLSearchParams(location.search)
  const game = now.get("game")?.trim().toLowerCase() ?? facts.game
  if (!isOpen() || game !== facts.game) return // Back has been pressed meanwhile
  const language = now.has("lang") ? `&lang=${encodeURIComponent(now.get("lang"))}` : ""
  history.replaceState(history.state, "", link() + language)
}

// Streamlit would give a restarted server the address that it last knew of. This makes it look again.
const app = document.querySelector(".stApp")
new MutationObserver(() => {
  if (isOpen() && app.dataset.testConnectionState !== "CONNECTED") dispatchEvent(new PopStateEvent("popstate"))
}).observe(app, { attributeFilter: ["data-test-connection-state"] })

// `navigator.clipboard` is missing on plain http, as in a classroom.
function copyBySelecting(words) {
  const [focused, field] = [document.activeElement, Object.assign(document.createElement("textarea"), { value: words, readOnly: true })]
  field.style = "position: fixed; top: 0; opacity: 0"
  document.body.append(field)
  field.select()
  field.setSelectionRange(0, words.length)
  const copied = document.execCommand("copy")
  field.remove()
  focused.focus({ preventScroll: true })
  return copied
}

async function copy(button) {
  const words = link()
  const copied = copyBySelecting(words) || (await navigator.clipboard?.writeText(words).then(() => true, () => false))
  button.textContent = copied ? facts.words.copied : facts.words.not_copied
  clearTimeout(timer)
  timer = setTimeout(() => ((timer = null), (button.textContent = facts.words.copy)), SAYS_SO)
}

export default function ({ data, parentElement }) {
  const old = facts
  facts = JSON.parse(data[0])
  showAddress()
  let button = parentElement.querySelector(".copy-link")
  if (!button) {
    button = Object.assign(document.createElement("button"), { className: "copy-link", ariaLive: "polite" })
    button.onpointerdown = () => document.activeElement.blur() // hands in what has just been typed
    button.onclick = () => copy(button)
    parentElement.append(button)
    timer = clearTimeout(timer)
  }
  if (!timer) button.textContent = facts.words.copy
  else if (facts.query !== old.query) copy(button) // that typing has only now come back
}

// Where the advice lies under the editor, a link opens on the advice.
export function arrive({ data }) {
  const edition = JSON.parse(data[0])
  if (!edition || edition === arrival || !matchMedia("(max-width: 1000px)").matches) return
  arrival = edition
  const growth = new ResizeObserver(() => document.querySelector(".st-key-answer")?.scrollIntoView())
  growth.observe(document.querySelector(".st-key-worksheet"))
  setTimeout(() => growth.disconnect(), SETTLES)
  for (const event of ["pointerdown", "wheel", "keydown"]) addEventListener(event, () => growth.disconnect(), { once: true })
}
