// What stands between a tap and a button, on every page.

const ONCE = '.card-table button:not([data-repeats]), .stButton button:not([class*="st-key-pager-"] *)'
const DOUBLE_CLICK = 500 // ms
const DOUBLE_TAP = 350 // ms, for a finger or a key
const NEAR = 20 // px

// The second half of a double click, or a held key, must not press what has just come under it. The button blinks.
function guardRepeats() {
  let last, byFinger
  const isRepeat = (event) => {
    const since = event.timeStamp - last.timeStamp
    if (event.detail > 1) return since < DOUBLE_CLICK
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR
    return since < DOUBLE_TAP && (event.detail ? byFinger && near : !last.detail)
  }
  const refuse = (event, button) => {
    event.preventDefault()
    event.stopPropagation()
    button.animate({ opacity: [1, 0.4, 1] }, 200)
  }
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"), true)
  addEventListener("click", (event) => {
    const button = event.target.closest?.(ONCE)
    if (button && event.isTrusted && last && isRepeat(event)) refuse(event, button)
    else last = event
  }, true)
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = null
    else if (event.repeat && event.target.matches?.(ONCE)) refuse(event, event.target)
  }, true)
}

// A tap on a button leaves the focus in a field on some phones, and Streamlit hears of a field only once it is left.
function handInTyping() {
  addEventListener("pointerdown", ({ target }) => {
    if (target.closest?.(".stButton") && document.activeElement.matches("input")) document.activeElement.blur()
  }, true)
}

export function guardClicks() {
  guardRepeats()
  handInTyping()
}
