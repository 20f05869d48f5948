"""Click to paint, timed inside the page."""

from typing import NamedTuple

from tests.support.chromium import CORNER

ARM = """watched => {
  const read = () => [...document.querySelectorAll(watched)].map((e) => e.textContent + e.dataset.turn).join()
  const running = () => document.querySelector(".stApp").dataset.testScriptState !== "notRunning"
  const before = read()
  let clicked
  for (const type of ["click", "keydown"])
    addEventListener(type, (e) => (clicked ??= e.timeStamp), {capture: true, once: true})
  const paintedOnce = (holds) => new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (!clicked || !holds()) return
      observer.disconnect()
      const stop = () => done(performance.now() - clicked)
      requestAnimationFrame(() => scheduler.postTask(stop, {priority: "user-blocking"}))
    })
    observer.observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})
    setTimeout(() => done(null), 20000)
  })
  const answered = () => ![before, ""].includes(read())
  window.painted = Promise.all([paintedOnce(answered), paintedOnce(() => answered() && !running())])
}"""


class Paint(NamedTuple):
    """Milliseconds from the input event to the end of a frame."""

    answer: float  # the first that shows the watched part changed
    page: float  # the first after the whole page has arrived


def time_click(page, target, watched, key=None, rest=700):
    """Click the target, or press a key on it."""
    target.focus() if key else target.hover(position=CORNER)
    page.wait_for_timeout(rest)  # a quick person's pause, in which the bots think too
    page.evaluate(ARM, watched)
    page.keyboard.press(key) if key else (page.mouse.down(), page.mouse.up())
    took = page.evaluate("painted")
    assert None not in took, f"{watched} did not change"
    return Paint(*took)
