"""Click to paint, timed inside the page."""

from tests.support.chromium import CORNER

# From the input event to the frame after every watched thing has changed.
ARM = """watched => {
  const read = (selector) => [...document.querySelectorAll(selector)]
    .map((e) => e.textContent + (e.dataset.turn ?? "") + (e.dataset.page ?? "") + (e.disabled ?? "")).join()
  const before = watched.map(read)
  let clicked
  for (const type of ["click", "keydown"])
    addEventListener(type, (e) => (clicked ??= e.timeStamp), {capture: true, once: true})
  window.painted = new Promise((done) => {
    const observer = new MutationObserver(() => {
      const waiting = (selector, i) => !document.querySelector(selector) || read(selector) === before[i]
      if (!clicked || watched.some(waiting)) return
      observer.disconnect()
      const stop = () => done(performance.now() - clicked)
      requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}))
    })
    observer.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})
    setTimeout(() => done(null), 20000)
  })
}"""


def time_click(page, target, *watched, key=None, rest=350):
    """Milliseconds from a click on the target (or a key on it) until all that is watched is painted anew."""
    target.focus() if key else target.hover(position=CORNER)
    page.wait_for_timeout(rest)  # a quick person's pause, in which the bots think too
    page.evaluate(ARM, watched)
    page.keyboard.press(key) if key else (page.mouse.down(), page.mouse.up())
    took = page.evaluate("painted")
    assert took is not None, f"{watched} did not change"
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    return took
