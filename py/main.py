import os
from pathlib import Path

from packs import PACKS

for pack in (Path("/lib/libraries.pack"), Path("/lib/app.pack")):
    PACKS.add(pack.read_bytes())
    pack.unlink()
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them takes time, and there are none.
os.environ["PYTHONTZPATH"] = ""  # Or else pydantic's import of zoneinfo imports sysconfig.

from algarabia.browser.start import start  # noqa: E402

app = start()
