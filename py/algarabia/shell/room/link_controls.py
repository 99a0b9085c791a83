"""What people can do about the room's links and its connection."""

from algarabia.shell.display import Display
from algarabia.shell.ports import Network
from algarabia.shell.room.scanning import read_link, scan
from algarabia.shell.room.session import RoomSession
from algarabia.shell.room.ui import check, inviting, joining
from algarabia.shell.routes import UserError
from algarabia.shell.services import Navigator
from algarabia.shell.sharing import Sharing
from algarabia.ui.i18n import _
from algarabia.ui.verbs import HasVerbs, verb


class LinkControls(HasVerbs):
    def __init__(
        self,
        session: RoomSession,
        network: Network,
        display: Display,
        sharing: Sharing,
        navigator: Navigator,
    ) -> None:
        self._session, self._network = session, network
        self._display, self._sharing, self._navigator = display, sharing, navigator
        self.box = inviting.PasteBox()

    def paste(self, text: str) -> None:
        self.box = inviting.PasteBox(text)
        try:
            address = read_link(text) if text.strip() else None
        except UserError as error:
            self.box = inviting.PasteBox(text, str(error))
            return
        if address and (taken := self._session.take(address)):
            self.box = inviting.PasteBox()
            self._display.notify(joining.taken_words(taken))
            self.rejoin()
        elif address and address.startswith("#/join/") and not self._session.status.hosting:
            self._navigator.go(address)
        elif address:
            fault = inviting.wrong_link(address.startswith("#/join/"), self._session.status.hosting)
            self.box = inviting.PasteBox(text, fault)

    @verb("scan")
    async def scan_a_code(self) -> None:
        if text := await scan(self._network, self._display):
            self.paste(text)
            if self.box.fault:
                self._display.notify(self.box.fault)

    def _link(self) -> str:
        card = self._session.status.reply or self._session.status.invite
        return card.url if card else ""

    @verb("copy_link")
    async def copy_link(self) -> None:
        await self._sharing.copy(self._link())

    @verb("share_link")
    async def share_link(self) -> None:
        await self._sharing.share(_("Algarabía"), self._link())

    @verb("big_code")
    def enlarge_code(self) -> None:
        self._display.ask(lambda: inviting.big_code(self._session.status))

    @verb("new_invite")
    def new_invite(self) -> None:
        self._session.renew_invite()

    @verb("reply_links")
    def use_reply_links(self) -> None:
        self._session.go_via("stun")

    @verb("one_link")
    def use_one_link(self) -> None:
        self._session.go_via("relay")

    @verb("rejoin")
    def rejoin(self) -> None:
        self._session.answer()

    @verb("check")
    async def check_connection(self) -> None:
        self._display.ask(lambda: check.dialog_for(self._session.status))
        self._display.draw()
        await self._session.check()

    @verb("copy_check")
    async def copy_check(self) -> None:
        refused = self._session.node.refused.reasons
        await self._sharing.copy(check.report(self._session.status, list(refused)))
