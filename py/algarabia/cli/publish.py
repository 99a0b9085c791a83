"""A built site, made ready for one host: its servers, its address and its security policy."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from algarabia.net.servers import Servers

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src {sources}; "
    "style-src 'self'; font-src 'self'; img-src 'self' data:; media-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"
)
"""The Content Security Policy. It goes in the page itself, so that it holds on a host that sets no
headers."""


@dataclass(frozen=True)
class Deployment:
    """The settings of one hosted copy of the site."""

    servers: Servers
    url: str = ""
    """The site's address, ending with a slash. Link previews need a whole one for their picture."""
    live: bool = False
    """Whether it is served from a checkout. The service worker then asks the server before its
    cache."""


def fill(template: str, values: Mapping[str, str]) -> str:
    """Replace each `{{name}}` that has a value, and leave the rest for a later step."""
    return re.sub(r"\{\{([\w.-]+)\}\}", lambda mark: values.get(mark[1], mark[0]), template)


def hosted_files(site: Path, deployment: Deployment) -> dict[str, bytes]:
    """Make the two files that differ from host to host."""
    origins = [f"{url.scheme}://{url.netloc}" for url in map(urlsplit, deployment.servers.relays)]
    values = {
        "policy": POLICY.format(sources=" ".join(dict.fromkeys(["'self'", *origins]))),
        "servers": escape(deployment.servers.model_dump_json()),
        "url": escape(deployment.url),
        "live": json.dumps(deployment.live),
    }
    # A change of servers alone is a new version too, or no returning player would get it.
    values["hosting"] = hashlib.sha256(json.dumps(values).encode()).hexdigest()[:6]
    return {
        name: fill((site / name).read_text(encoding="utf-8"), values).encode()
        for name in ("index.html", "sw.js")
    }
