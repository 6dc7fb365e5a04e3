"""The system's own Firefox, driven through Marionette with real pointer and key input."""

import re
import shutil
from contextlib import contextmanager

from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from korttipoyta.core.record import record_to_json
from tests.support.browser import PATIENCE_MS
from tests.support.play import OPEN

PATIENCE = PATIENCE_MS // 1000

# On top of Marionette's own, which switch off updates, telemetry and remote settings.
PREFERENCES = {
    # No name resolves and no proxy is used, so nothing in the background reaches the network.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    # The pages' console and their uncaught errors go to the log.
    "browser.dom.window.dump.enabled": True,
    "devtools.console.stdout.chrome": False,
    "devtools.console.stdout.content": True,
    # A headless Firefox has no pointer. This is a mouse: fine (2) and hovering (4).
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    # Less work for a small machine with no graphics card.
    "dom.ipc.processPrelaunch.enabled": False,
    "gfx.webrender.software": True,
}

# Firefox's own errors name a module after "console.error:", or come from another scheme.
PAGE_ERROR = re.compile(r'console\.error: ["(]|JavaScript error: (http|blob):')

# The middle of the first match, once it has come to rest with nothing on top of it.
AIM = """async (selector, text) => {
  const element = [...document.querySelectorAll(selector)].find((e) => e.innerText.includes(text));
  if (!element) return null;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const isFree = element.contains(document.elementFromPoint(...before));
  return isFree && String(before) === String(middle()) ? before : null;
}"""


class Firefox:
    def __init__(self, driver, log):
        self.driver, self.log = driver, log

    def goto(self, address):
        self.driver.navigate(address)

    def evaluate(self, function, *args):
        script = f"return ({function})(...arguments)"
        return self.driver.execute_script(script, args, sandbox=None)

    def until(self, function, *args):
        """The function's first truthy value."""
        return Wait(self.driver, PATIENCE).until(
            lambda _: self.evaluate(function, *args), message=f"Waited for {args or function}"
        )

    def expect(self, selector, text=""):
        self.until(
            """(selector, text) => [...document.querySelectorAll(selector)]
              .some((e) => e.checkVisibility() && e.textContent.includes(text))""",
            selector,
            text,
        )

    def expect_state(self, state):
        self.expect(f'kp-play[data-state="{state}"]')

    def open_record(self, site_url, record):
        self.goto(f"{site_url}{record.game}/")
        self.evaluate(OPEN, record_to_json(record))
        self.expect_state("playing")

    def live_record(self):
        return self.evaluate("() => document.querySelector('kp-stage').sitting.record")

    def aim(self, selector, text=""):
        return self.until(AIM, selector, text)

    def stroke(self, start, *rest, pointer="mouse"):
        """Press at the first point, move through the others and let go."""
        moves = self.driver.actions.sequence("pointer", pointer, {"pointerType": pointer})
        moves.pointer_move(*start).pointer_down()
        for point in rest:
            moves.pointer_move(*point)
        moves.pointer_up().perform()

    def click(self, selector, text="", pointer="mouse"):
        self.stroke(self.aim(selector, text), pointer=pointer)

    def drag(self, source, target, pointer="mouse"):
        start, end = self.aim(source), self.aim(target)
        halfway = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        self.stroke(start, halfway, end, pointer=pointer)

    def press(self, key):
        self.driver.actions.sequence("key", "keyboard").send_keys(key).perform()

    def take_problems(self):
        """The pages' console errors and uncaught errors since the last call."""
        return [line.strip() for line in self.log if PAGE_ERROR.match(line)]


@contextmanager
def running(folder):
    """A headless Firefox with its profile and log in `folder`."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox. On Debian: sudo apt install firefox-esr"
    log = folder / "firefox.log"
    driver = Marionette(
        bin=program,
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=PREFERENCES,
        workspace=str(folder),
        gecko_log=str(log),
    )
    try:
        driver.start_session({"timeouts": {"script": PATIENCE_MS}})
        driver.set_window_rect(width=1280, height=800)
        with log.open(encoding="utf-8", errors="replace") as lines:
            yield Firefox(driver, lines)
    finally:
        driver.cleanup()
