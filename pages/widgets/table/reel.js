// Plays frames one after another, and steps through them by hand.

const seen = new Set() // reels that need no replay when their page is opened again

export class Reel {
  frames = []
  index = 0
  reached = 0 // the furthest frame that has been shown

  constructor(show) {
    this.show = show
  }

  get last() {
    return this.frames.length - 1
  }

  get atEnd() {
    return this.index === this.last
  }

  // The first `kept` frames are as before. The answer to a press shows `atOnce`; other news waits for its turn.
  load({ reel, plays, pause }, frames, kept, atOnce) {
    const [name, count] = [this.name, this.frames.length]
    Object.assign(this, { name: reel, frames, pause })
    if (reel !== name) {
      const playing = plays && (name || !seen.has(reel))
      this.reached = 0
      this.go(playing ? 0 : this.last, playing)
    } else if (frames.length > count && !this.timer) {
      const next = Math.min(kept, count)
      const wait = atOnce ? 0 : this.since + pause - performance.now()
      this.reached = Math.min(this.reached, next)
      if (wait <= 0) this.go(next, true)
      else (this.timer = setTimeout(() => this.go(next, true), wait)), this.show(false)
    } else {
      this.index = Math.min(this.index, this.last)
      this.show(false)
    }
    seen.add(reel)
  }

  go(index, playing = false) {
    this.stop()
    this.index = Math.max(0, Math.min(index, this.last))
    this.reached = Math.max(this.reached, this.index)
    this.since = performance.now()
    if (playing && !this.atEnd) this.timer = setTimeout(() => this.go(this.index + 1, true), this.last > 7 ? 0.7 * this.pause : this.pause)
    this.show(playing)
  }

  stop() {
    this.timer = clearTimeout(this.timer)
  }
}
