"""Where the browser is. Set-up asks this too, so it imports no test tools."""

import os
import shutil

NAMES = [
    # The same engine without the browser's own window, which costs a second of CPU per test.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def find_chromium():
    """The browser named by $CHROMIUM, else the first one installed, else None."""
    chosen = os.environ.get("CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)
