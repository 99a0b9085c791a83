"""`algarabia serve` and `algarabia build`."""

import re
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path
from urllib.parse import urlsplit

from algarabia.cli.publish import Deployment, hosted_files
from algarabia.cli.server import make_server
from algarabia.core.codec import fault
from algarabia.core.commands import Commands, Failure, whole_number
from algarabia.net.servers import Servers

PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = PACKAGE.parents[1]
SOURCES = ("py", "web", "decks", "scripts/sitebuild", "index.html", "pyscript.toml")

DEFAULT_RELAYS = (
    "wss://relay.primal.net",
    "wss://purplerelay.com",
    "wss://relay.fountain.fm",
    "wss://relay.mostr.pub",
)
"""Public Nostr relays that took a game's ephemeral events in another project's trial."""
DEFAULT_ICE = ("stun:stun.cloudflare.com:3478", "stun:stun.l.google.com:19302")


def add_to(commands: Commands) -> None:
    serving = commands.add_parser("serve", help="serve the site on 127.0.0.1")
    serving.add_argument("--port", type=whole_number(0, 65535), help="8000, or any that is free")
    serving.set_defaults(run=serve, url="")
    building = commands.add_parser("build", help="write the static site")
    building.add_argument("folder", type=Path, metavar="FOLDER")
    building.add_argument("--url", default="", help="the site's address, for link previews")
    building.set_defaults(run=build)
    for parser in (serving, building):
        for flag, what in [("--relay", "a meeting relay"), ("--ice", "a STUN or TURN server")]:
            about = f"{what}; repeatable, and giving either kind replaces the defaults of both"
            parser.add_argument(flag, action="append", default=[], metavar="URL", help=about)


class BuiltSite:
    """The site that the wheel carries; or, in a checkout, one that follows the sources."""

    def __init__(self) -> None:
        self.live = not (PACKAGE / "site").is_dir()
        self.folder = CHECKOUT / "build/site" if self.live else PACKAGE / "site"
        self._built_from: object = None

    def refresh(self) -> None:
        if not self.live or self._built_from == (sources := _source_times()):
            return
        print("Building the site…", file=sys.stderr)
        start = (
            "from environment import *; prepare('requirements.txt'); exit(run('-m', 'sitebuild'))"
        )
        if subprocess.run([sys.executable, "-c", start], cwd=CHECKOUT / "scripts").returncode:
            raise Failure("the site could not be built; the lines above say why")
        self._built_from = sources

    def names(self) -> list[str]:
        files = (file for file in self.folder.rglob("*") if file.is_file())
        return [f.relative_to(self.folder).as_posix() for f in files if f.suffix != ".pyc"]


def _source_times() -> dict[Path, int]:
    files = (file for name in SOURCES for file in [CHECKOUT / name, *(CHECKOUT / name).rglob("*")])
    return {f: f.stat().st_mtime_ns for f in files if f.is_file() and f.suffix != ".pyc"}


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna").decode()
        has_port = parts.port != 0
    except ValueError:
        return False
    is_plain = re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", url) and len(url) <= 2000
    return bool(is_plain and has_port and re.fullmatch(r"[\w-]+(\.[\w-]+)*\.?|[0-9a-f:.]+", host))


def _deployment(args: Namespace, live: bool) -> Deployment:
    if args.url and not _is_address(args.url):
        raise Failure(f"--url: {args.url!r} is not an address such as https://example.org/games/")
    given = args.relay or args.ice
    try:
        servers = Servers(
            relays=args.relay if given else DEFAULT_RELAYS, ice=args.ice if given else DEFAULT_ICE
        )
    except ValueError as error:
        raise Failure(fault(error)) from None
    return Deployment(servers, args.url and args.url.rstrip("/") + "/", live)


def build(args: Namespace) -> None:
    site, deployment, folder = BuiltSite(), _deployment(args, live=False), args.folder
    if folder.exists() and any(folder.iterdir()) and not (folder / "sw.js").exists():
        raise Failure(
            f"{folder} holds other files: give a new or empty folder, or an earlier build"
        )
    site.refresh()
    names = site.names()
    stale = [file for file in folder.glob("files/*") if re.search(r"-\w{8,12}(\.|$)", file.name)]
    for file in stale:
        shutil.rmtree(file) if file.is_dir() else file.unlink()
    hosted = hosted_files(site.folder, deployment)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(hosted.get(name) or (site.folder / name).read_bytes())
    print(folder)


def serve(args: Namespace) -> None:
    site = BuiltSite()
    deployment = _deployment(args, site.live)
    site.refresh()

    def source(name: str) -> bytes | None:
        if name == "index.html":
            try:
                site.refresh()
            except Failure:
                return b"The site could not be built. The server's output says why."
        if name in ("index.html", "sw.js"):
            return hosted_files(site.folder, deployment)[name]
        return (site.folder / name).read_bytes() if name in site.names() else None

    try:
        server = make_server(source, 8000 if args.port is None else args.port)
    except OSError as error:
        if args.port is not None:
            raise Failure(f"--port {args.port}: {error.strerror}") from None
        server = make_server(source, 0)
    with server:
        print(f"http://127.0.0.1:{server.server_address[1]}/", flush=True)
        server.serve_forever()
