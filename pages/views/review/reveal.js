// Starts a new review at the top of the page, and brings its board into view when a moment is chosen.

let last

export default function ({ data }) {
  const [was, now] = [last, (last = JSON.parse(data[0]))]
  if (was?.place !== now.place) document.querySelector(".stMain").scrollTo(0, 0)
  else if (now.jumps > was.jumps) document.querySelector(now.target)?.scrollIntoView({ block: "nearest" })
  return () => (last = null)
}
