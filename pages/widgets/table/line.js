// The connection to a screen or a bell. It dials again when it breaks, and never sends a press twice.

const SILENCE = 4000 // ms without an answer to a press, after which the line counts as broken
const SHOWN_OUT = 4403 // as in doorkeeper.py

export class Line {
  constructor(address, { opened, heard, silent }) {
    Object.assign(this, { address, opened, heard, silent, pause: 250 })
    this.redial = () => this.dial()
    addEventListener("online", this.redial)
    this.dial()
  }

  dial() {
    this.drop()
    const socket = (this.socket = new WebSocket(location.origin.replace("http", "ws") + this.address))
    let first = true
    socket.onmessage = ({ data }) => {
      if (first) this.opened()
      first = false
      this.pause = 250
      this.heard(JSON.parse(data))
    }
    socket.onclose = ({ code }) => {
      if (code === SHOWN_OUT) return location.replace("/join?out")
      if (this.watch) this.silent()
      this.pause = Math.min(2 * this.pause, 2000)
      this.retry = setTimeout(this.redial, this.pause)
    }
  }

  // Says whether the press has left.
  send(press) {
    if (this.socket.readyState !== WebSocket.OPEN) return false
    this.socket.send(JSON.stringify(press))
    this.watch ??= setTimeout(() => (this.silent(), this.dial()), SILENCE)
    return true
  }

  answered() {
    this.watch = clearTimeout(this.watch)
  }

  drop() {
    clearTimeout(this.retry)
    this.answered()
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close()
  }

  close() {
    removeEventListener("online", this.redial)
    this.drop()
  }
}
