"""Finds Chromium for tests and scripts. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "ALGARABIA_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def find(playwright: Playwright) -> str | None:
    if setting := os.environ.get(SETTING):
        return shutil.which(setting) or sys.exit(f"{SETTING} is {setting!r}, which is no program.")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    """Launch a browser that can reach only this machine."""
    return playwright.chromium.launch(
        executable_path=find(playwright), args=[*QUIET, LOOPBACK_ONLY]
    )


def launch_with(playwright: Playwright, profile: str | Path) -> BrowserContext:
    """Launch as `launch` does, but keep the caches on disk as a player's browser does."""
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=find(playwright), args=[*QUIET, LOOPBACK_ONLY]
    )


def install() -> bool:
    """Install Chromium: the system's package where we may install one; otherwise Playwright's own
    build."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        if not subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"]).returncode:
            return True
    return not subprocess.run(
        [sys.executable, "-m", "playwright", "install", "chromium"]
    ).returncode


if __name__ == "__main__":
    with sync_playwright() as started:
        if not (find(started) or install()):
            sys.exit(f"No Chromium. Install one, and put it on PATH or name it in {SETTING}.")
        print(find(started))
