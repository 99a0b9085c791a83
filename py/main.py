import os
import sys

sys.path.insert(0, "/lib/app.zip")
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them takes time, and there are none.

from algarabia.browser.start import start

app = start()
