"""The device's settings: reading them, changing them, and making them take effect."""

import io
from gettext import GNUTranslations

from algarabia.core.formats import Damaged, TooNew
from algarabia.match.config import RulesJson
from algarabia.net.servers import check_ice
from algarabia.shell.ports import Ports, StorageFailed, Unreachable
from algarabia.shell.routes import Route
from algarabia.shell.settings import SETTINGS, Settings, salvaged
from algarabia.ui.i18n import ENGLISH, Language, _, speak, spoken


class Preferences:
    """The service that reads, changes and applies the device's `Settings`."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._newer, self._is_stored = False, True
        self.settings = self._read()
        self.ice_text = "\n".join(self.settings.ice)
        self.ice_fault = ""
        speak(ENGLISH, None)

    def _read(self) -> Settings:
        try:
            text = self._ports.store.read_settings() or "{}"
            return SETTINGS.read(text)
        except Damaged:
            return salvaged(text)
        except TooNew:
            self._newer = True
        except StorageFailed:
            pass
        return Settings()

    def change(self, **changes: object) -> None:
        """Change some settings. They hold for this visit even where they cannot be stored."""
        stored = self._read()  # Another tab may have changed something else.
        self.settings = Settings.model_validate(dict(self.settings) | changes)
        self._is_stored = False
        if not self._newer:
            try:
                text = Settings.model_validate(dict(stored) | changes).model_dump_json()
                self._ports.store.write_settings(text)
                self._is_stored = True
            except StorageFailed:
                return

    def _latest(self) -> Settings:
        """Give the settings as they are stored, which another tab may have added to."""
        return self._read() if self._is_stored else self.settings

    def rule_sets(self, game: str) -> dict[str, RulesJson]:
        return self._latest().rule_sets.get(game, {})

    def keep_rule_sets(self, game: str, sets: dict[str, RulesJson]) -> None:
        self.change(rule_sets=self._latest().rule_sets | {game: sets})

    def keep_usual_rules(self, game: str, rules: RulesJson) -> None:
        self.change(usual_rules=self._latest().usual_rules | {game: rules})

    def change_field(self, name: str, value: str) -> None:
        if name == "ice":
            self._change_ice(value)
        else:
            self.change(
                **{name: bool(value) if name in ("sound", "forced_plays", "talk") else value}
            )

    def _change_ice(self, text: str) -> None:
        self.ice_text, self.ice_fault = text, ""
        for server in text.split():
            try:
                check_ice(server)
            except ValueError:
                words = _(
                    "“{text}” is not a server. Write stun:host:port or "
                    "turn:user:password@host:port."
                )
                self.ice_fault = words.format(text=server[:80])
                return
        if len(text.split()) > 8:
            self.ice_fault = _("Give eight servers at most.")
        else:
            self.change(ice=text.split())

    def take_from(self, route: Route) -> None:
        """Take the language and the pace from a link. Any link may set them."""
        if "lang" in route.options:
            codes = [each.code for each in self._ports.site.languages]
            self.change(language=route.choice("lang", codes, ""))
        if "pace" in route.options:
            self.change(pace=route.choice("pace", ("relaxed", "brisk", "instant"), ""))

    def _language(self) -> Language:
        """Choose the language. web/opening.js makes the same choice, before Python starts."""
        known = {each.code: each for each in self._ports.site.languages}
        wanted = [
            self.settings.language,
            *(tag.split("-")[0] for tag in self._ports.device.languages),
        ]
        return next((known[code] for code in wanted if code in known), ENGLISH)

    async def apply(self) -> bool:
        """Make the settings take effect. Returns False if the language's words could not be
        fetched."""
        language, fetched = self._language(), True
        try:
            if language != spoken():
                words = await self._words(language)
                if language == self._language():  # Unless another was chosen meanwhile.
                    speak(language, words)
        except Unreachable:
            fetched = False
        own = self.settings
        self._ports.page.dress(spoken(), own.theme, own.pace, own.text_size)
        return fetched

    async def _words(self, language: Language) -> GNUTranslations | None:
        if language.code == ENGLISH.code:
            return None
        return GNUTranslations(
            io.BytesIO(await self._ports.site.fetch(f"words-{language.code}.mo"))
        )
