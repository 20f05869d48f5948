// Runs a served script as a component. WebKit fails on a top-level await in a module that two components share.
let run
const fetched = async (tries = 0) => {
  try {
    run = (await import(location.origin + "$address" + (tries ? "?" + tries : ""))).$export
  } catch {
    await new Promise((again) => setTimeout(again, 1000)).then(() => fetched(tries + 1))
  }
}
const ready = fetched()

export default function (component) {
  if (run) return run(component)
  let closed, close
  ready.then(() => closed || (close = run(component)))
  return () => ((closed = true), close?.())
}
