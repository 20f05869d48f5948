// Runs the page again when the server says that somebody else has changed it.

import { Line } from "./line.js"
import { runAgain } from "./shell.js"

const AFTER_CLICK = 1000 // ms in which a further run could cut the click's own short

let line, answered, timer
let clicked = -Infinity
addEventListener("click", ({ target }) => target.closest?.(".stButton") && (clicked = performance.now()), true)

function heard(rings) {
  clearTimeout(timer)
  const wait = clicked + AFTER_CLICK - performance.now()
  if (wait > 0) timer = setTimeout(heard, wait, rings)
  else if (rings > answered) runAgain()
}

export default function ({ data }) {
  const { address, rings } = JSON.parse(data[0])
  answered = rings
  if (address !== line?.address) {
    line?.close()
    line = new Line(address, { opened() {}, heard })
  }
  return () => (line = line?.close())
}
