"""The parts of index.html that are written at build time."""

import io
import re
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from htpy import fragment, template

from algarabia.games.registry import GAMES
from algarabia.net.invites import VIAS
from algarabia.shell.room.ui.inviting import servers_words
from algarabia.shell.ui import opening
from algarabia.shell.ui.home import home
from algarabia.ui.i18n import Language, speak
from sitebuild.tools import ROOT, Files, node_modules


def languages(catalogues: Files) -> list[Language]:
    """List the site's languages. Adding a catalogue adds its language."""
    locales = [Locale.parse(code) for code in ["en", *catalogues]]
    return [
        Language(str(each), str(each.display_name).capitalize(), each.text_direction)
        for each in locales
    ]


def openings(catalogues: Files) -> tuple[str, str]:
    """Render the home page in English, and a template of what each language shows before Python."""
    templates = []
    for language in reversed(languages(catalogues)):
        data = catalogues.get(language.code)
        speak(language, GNUTranslations(io.BytesIO(data)) if data else None)
        marks = {"data-language": language.code, "data-direction": language.direction}
        templates.append(str(template(marks)[opening.parts(GAMES, [*map(servers_words, VIAS)])]))
    return str(fragment[home(GAMES)]), "".join(templates)


def game_folders() -> list[Path]:
    return [ROOT / "py" / package.replace(".", "/") for package in GAMES.packages.values()]


def symbols() -> str:
    """Make SVG symbols of our own drawings, and each of Lucide's icons that web/art/icons.txt
    names."""
    sprites = [folder / "sprite.svg" for folder in (ROOT / "web/art", *game_folders())]
    parts = [
        _inside(sprite) for sprite in [*sprites, ROOT / "web/art/faces.svg"] if sprite.exists()
    ]
    for name in (ROOT / "web/art/icons.txt").read_text().split():
        shapes = _inside(node_modules() / f"lucide-static/icons/{name}.svg")
        parts.append(f'<symbol id="i-{name}" viewBox="0 0 24 24">{shapes}</symbol>')
    return "".join(parts)


def _inside(svg: Path) -> str:
    source = svg.read_text(encoding="utf-8")
    inner = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    return re.sub(r"\s+", " ", inner).strip()
