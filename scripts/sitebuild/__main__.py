from sitebuild.site import build
from sitebuild.tools import SITE

build(SITE)
