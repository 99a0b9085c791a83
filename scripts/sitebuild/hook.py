"""Hatch's hook: the wheel carries the whole site, so that an installed copy needs no tools."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    """The build hook that puts the site in the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # A checkout builds its site when it is asked to serve it.
        root = Path(self.root)
        sys.path[:0] = [str(root / "scripts"), str(root / "py")]
        from sitebuild.site import build
        from sitebuild.tools import SITE

        build(SITE)
        build_data["force_include"][str(SITE)] = "algarabia/site"
        build_data["force_include"][str(root / "decks")] = "algarabia/decks/sources"
