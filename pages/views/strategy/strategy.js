// A new part of the strategy notebook starts at the top of the screen, and so does the keyboard.

let open

export default function ({ data }) {
  if (open && open !== data[0]) {
    document.querySelector('[data-testid="stMain"]').scrollTo(0, 0)
    if (document.activeElement.closest(".st-key-onward"))
      Object.assign(document.querySelector(".st-key-chapter"), { tabIndex: -1 }).focus({ preventScroll: true })
  }
  open = data[0]
}
