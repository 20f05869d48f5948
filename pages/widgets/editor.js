// Gives the editor's fields the right keyboard on a phone, which must not "correct" a card into a word.

function prepare({ target }) {
  const input = target.closest?.(".st-key-editor .stTextInput")?.querySelector("input")
  if (!input) return
  const digits = input.closest('[class*="st-key-digits-"]')
  const wanted = { autocorrect: "off", autocapitalize: "none", spellcheck: false, inputmode: digits ? "numeric" : "text" }
  for (const [name, value] of Object.entries(wanted)) input.setAttribute(name, value)
}

export default function () {
  for (const event of ["pointerdown", "focusin"]) addEventListener(event, prepare, true)
}
