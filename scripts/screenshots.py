"""Takes a picture of every screen.

python -m screenshots FOLDER [--size 360x640 1280x800] [--language ar] [--theme dark]
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

import chromium
from driver import screen, serving, site_files
from tour import tour

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", nargs="+", default=["360x640", "640x360", "820x1180", "1280x800"])
    parser.add_argument("--language", default="en")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    args = parser.parse_args()
    sizes = {name: tuple(map(int, name.split("x"))) for name in args.size}
    with sync_playwright() as playwright, serving(site_files().get) as url:
        page = chromium.launch(playwright).new_page(
            color_scheme=args.theme, device_scale_factor=1.5
        )
        page.goto(url)
        screen(page, "home")
        for number, name in enumerate(tour(page, args.language)):
            for size, (width, height) in sizes.items():
                page.set_viewport_size({"width": width, "height": height})
                page.screenshot(path=args.folder / size / f"{number:02}-{name}.png")
