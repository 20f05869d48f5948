// Keeps a review's seat and move in the address. In place, so that Back leaves the review instead of stepping through it.

export default function ({ data }) {
  const [bookmark, query] = [JSON.parse(data[0]), new URLSearchParams(location.search)]
  if (query.get("match")?.trim().toLowerCase() !== bookmark.match) return // Back has been pressed meanwhile
  for (const [name, value] of Object.entries(bookmark)) {
    if (value) query.set(name, value)
    else query.delete(name)
  }
  history.replaceState(history.state, "", `${location.pathname}?${query}`)
}
