"""Click to paint, timed inside the page."""

ARM = """watched => {
  const read = () => [...document.querySelectorAll(watched)].map((e) => e.dataset.decision ?? e.textContent).join()
  const before = read()
  let clicked
  addEventListener("click", (e) => (clicked ??= e.timeStamp), {capture: true, once: true})
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!clicked || [before, ""].includes(read())) return
      observer.disconnect()
      const stop = () => done(performance.now() - clicked)
      requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}))
    })
    observer.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})
    setTimeout(() => done(null), 20000)
  })
}"""


def time_click(page, target, watched=".card-table", rest=700):
    """Milliseconds from the click to the end of the first frame in which the watched part has changed.

    A table changes its `data-decision` only once all of it is drawn, plotly's board included.
    """
    target.hover()
    page.wait_for_timeout(rest)  # a quick person's pause, in which the bots think too
    page.evaluate(ARM, watched)
    page.mouse.down()
    page.mouse.up()
    took = page.evaluate("painted")
    assert took is not None, f"{watched} did not change"
    return took
