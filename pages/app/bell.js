// Runs the page again when the server says that somebody else has changed it.

import { Line } from "./line.js"
import { runAgain } from "./shell.js"

let line, answered

export default function ({ data }) {
  const { address, rings } = JSON.parse(data[0])
  answered = rings
  if (address !== line?.address) {
    line?.close()
    line = new Line(address, { opened() {}, heard: (count) => count > answered && runAgain() })
  }
  return () => (line = line?.close())
}
