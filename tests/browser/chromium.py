"""Find a Chromium for the tests. Run as a module, install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SHELL = "chromium-headless-shell"  # the same engine without a window's furniture, for a quarter less CPU
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright):
    if chosen := os.environ.get("JEUX_CHROMIUM"):
        return chosen
    found = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright):
    """Without a graphics card, emulating one costs far more than doing without."""
    path = find(playwright)
    assert path, "No Chromium: run `make test`, or set JEUX_CHROMIUM."
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


def install():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(["apt-get", "install", "-y", "-qq", SHELL], env=quiet, check=False).returncode == 0:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
