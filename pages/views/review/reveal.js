// Starts a new review at the top of the page, and brings its board into view when a moment is chosen.

let last

// Of a table that is taller than the screen, the board comes first.
const reveal = (table) => table?.scrollIntoView({ block: table.offsetHeight > 0.85 * innerHeight ? "start" : "nearest" })

export default function ({ data }) {
  const [was, now] = [last, (last = JSON.parse(data[0]))]
  if (was?.place !== now.place) document.querySelector(".stMain").scrollTo(0, 0)
  else if (now.jumps > was.jumps) reveal(document.querySelector(now.target))
  return () => (last = null)
}
