// A look at where a card would go: by pointing, by focus, or by a first tap that only lifts the card.

import { write } from "./elements.js"
import { patched } from "./patches.js"

export class Previews {
  sent = { moves: {} }

  // `resting` gives the board on show, or nothing while it may not give way to a preview.
  constructor(board, words, resting) {
    Object.assign(this, { board, words, resting })
  }

  has(move) {
    return move in this.sent.moves
  }

  // With no button, the board as it was.
  show(button, more = "") {
    const [board, preview] = [this.resting(), this.sent.moves[button?.dataset.move]]
    if (!board || (preview === this.shown && !more)) return
    this.shown = preview
    write(this.words, preview ? `${preview.words} <b>${more}</b>` : "")
    this.board.show(preview ? patched(patched(board, this.sent.plain), preview.board) : board)
  }

  lift(button, more) {
    this.clear()
    this.lifted = button
    button.classList.add("lifted")
    button.dataset.repeats = "" // a double tap looks, and then plays
    this.show(button, more)
  }

  clear() {
    this.lifted?.classList.remove("lifted")
    this.lifted?.removeAttribute("data-repeats")
    this.lifted = this.shown = undefined
    write(this.words, "")
  }
}
