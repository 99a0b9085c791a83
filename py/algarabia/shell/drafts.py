"""What someone is in the middle of, kept so that a reload does not lose it."""

from contextlib import suppress
from typing import Generic, TypeVar

from algarabia.core.model import Model
from algarabia.shell.ports import Page

M = TypeVar("M", bound=Model)


class DraftSlot(Generic[M]):
    """One value that lasts as long as the tab. It has no format number: one that no longer reads
    is dropped."""

    def __init__(self, page: Page, key: str, model: type[M]) -> None:
        self._page, self._key, self._model = page, key, model

    def read(self) -> M | None:
        with suppress(ValueError):
            if text := self._page.draft(self._key):
                return self._model.model_validate_json(text)
        return None

    def keep(self, value: M | None) -> None:
        self._page.keep_draft(self._key, value.model_dump_json() if value else None)
