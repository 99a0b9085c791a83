"""A deck, or the words that were missed, in rounds of ten."""

import zlib
from collections.abc import Callable, Sequence
from random import Random

from htpy import Node
from pydantic import Field

from algarabia.core.model import Model
from algarabia.decks.builtin import TITLES
from algarabia.shell.drafts import DraftSlot
from algarabia.shell.effects import Effects
from algarabia.shell.routes import Route
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import _
from algarabia.ui.verbs import Verbs, merged, verb
from algarabia.words.addon import WordServices
from algarabia.words.aloud import Aloud
from algarabia.words.library import Library
from algarabia.words.questions import Prompt
from algarabia.words.study import Asked, Study
from algarabia.words.ui import asking
from algarabia.words.ui import quiz as ui

SHOWN = -1
"""The answer to a question whose answer was only looked at."""


class QuizRound(Model):
    prompts: tuple[Prompt, ...]
    answers: tuple[int, ...] = ()
    place: int = 0
    is_reversed: bool = False
    was_cut: bool = False
    firsts: dict[str, bool] = Field(default_factory=dict)
    """Whether each word was right at its first try, in this round or an earlier one."""

    @property
    def is_over(self) -> bool:
        return self.was_cut or self.place >= len(self.prompts)

    @property
    def rights(self) -> list[bool]:
        return [
            each.truth == answer for each, answer in zip(self.prompts, self.answers, strict=False)
        ]

    @property
    def missed(self) -> list[Prompt]:
        return [each for each, right in zip(self.prompts, self.rights, strict=False) if not right]


class QuizScreen(Screen):
    """Asks a round of cards, one by one. `keep` stores a deck that came in a link."""

    def __init__(
        self,
        study: Study,
        slot: DraftSlot[QuizRound],
        uses: WordServices,
        effects: Effects,
        keep: Callable[[], Work] | None = None,
    ) -> None:
        self._study, self._slot, self._uses, self._effects = study, slot, uses, effects
        self._keep, self._rng = keep, Random()
        self._aloud = Aloud(uses.device, lambda: self._round.prompts[self._round.place].spoken())
        kept = slot.read()
        self._round = kept or QuizRound(prompts=())
        if not (kept and self._can_resume(kept)):
            self.next_round()

    def _can_resume(self, kept: QuizRound) -> bool:
        """Say whether a round is unfinished or was just reloaded, and its cards are unchanged."""
        senses = {(card.word, card.meaning) for _language, card in self._study.cards}
        is_same = all((each.card.word, each.card.meaning) in senses for each in kept.prompts)
        return is_same and not (kept.is_over and self._uses.display.started)

    def _today(self) -> int:
        return self._uses.device.now().toordinal()

    def _set(self, **changes: object) -> None:
        self._round = self._round.but(**changes)
        self._slot.keep(self._round)

    def _deal(self, cards: Sequence[Asked]) -> None:
        prompts = [self._study.prompt(each, self._round.is_reversed, self._rng) for each in cards]
        self._set(prompts=prompts, answers=(), place=0, was_cut=False)

    def title(self) -> str:
        return self._study.title

    def marks(self) -> dict[str, str]:
        return {"screen": "score" if self._round.is_over else "quiz"}

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._aloud.verbs())

    def _known(self) -> ui.WordsKnown | None:
        return (
            None
            if self._study.only_due
            else ui.WordsKnown(self._study.known(), len(self._study.cards))
        )

    def render(self) -> Node:
        now, title = self._round, self._study.title
        if now.is_over:
            return ui.ended(
                title,
                now.rights,
                now.missed,
                self._known(),
                self._message(),
                was_cut=now.was_cut,
                has_more=bool(self._study.next_round(self._today(), self._rng)),
                is_shared=self._keep is not None,
            )
        chosen = now.answers[now.place] if now.place < len(now.answers) else None
        can_turn = not now.answers and len(self._study.cards) >= 4
        return ui.question(
            title, now.prompts, now.place, chosen, now.rights, can_turn, self._aloud.button()
        )

    def _message(self) -> str:
        """Word the result. Homework tells of every word's first try, and not only of this round."""
        now, known, lines = self._round, self._known(), [self._study.title]
        if self._keep:
            missed = [word for word, right in now.firsts.items() if not right]
            lines += ui.homework_words([*now.firsts.values()], len(self._study.cards))
        else:
            missed = [each.card.word for each in now.missed]
            lines += [ui.score_words(now.rights), *([ui.known_words(known)] if known else [])]
        to_learn = _("{title}: {value}").format(title=_("Words to learn"), value=", ".join(missed))
        return " · ".join([_("Algarabía"), "\n".join(lines + [to_learn] * bool(missed))])

    @verb("answer")
    def answer(self, choice: str = str(SHOWN)) -> None:
        if len(self._round.answers) > self._round.place:
            return
        prompt, chosen = self._round.prompts[self._round.place], int(choice)
        right = chosen == prompt.truth
        firsts = {prompt.card.word: right} | self._round.firsts
        self._set(answers=(*self._round.answers, chosen), firsts=firsts)
        self._uses.display.announce(asking.verdict_words(prompt, chosen))
        self._effects.sound("" if chosen == SHOWN else "right" if right else "wrong")
        self._study.note(prompt, right, self._today())
        self._uses.remember(prompt.language, prompt.card, missed=not right)

    @verb("continue")
    def next_card(self) -> None:
        self._set(place=len(self._round.answers))

    @verb("turn")
    def turn_round(self) -> None:
        """Change direction. The card that has been seen goes last."""
        first, *rest = [(each.language, each.card) for each in self._round.prompts]
        self._set(is_reversed=not self._round.is_reversed)
        self._deal([*rest, first])

    @verb("end")
    def end(self) -> None:
        answered = len(self._round.answers)
        self._set(place=answered, was_cut=answered < len(self._round.prompts))

    @verb("resume")
    def resume(self) -> None:
        self._set(was_cut=False)

    @verb("next")
    def next_round(self) -> None:
        self._deal(self._study.next_round(self._today(), self._rng))

    @verb("again")
    def ask_missed(self) -> None:
        self._deal([(each.language, each.card) for each in self._round.missed])

    @verb("share")
    async def share(self) -> None:
        await self._uses.sharing.send(self._message())

    @verb("keep")
    def keep_deck(self) -> Work | None:
        return self._keep() if self._keep else None


def round_slot(uses: WordServices, subject: str) -> DraftSlot[QuizRound]:
    return uses.display.draft(f"quiz/{zlib.crc32(subject.encode())}", QuizRound)


async def open_quiz(services: Services, route: Route) -> Screen:
    """Open a quiz. A teacher's deck keeps its order, and the built-in ones are shuffled."""
    uses, library = WordServices.of(services), Library(services.ports)
    memory, today = uses.memory, uses.device.now().toordinal()
    if route.subject == "missed":
        languages = {word.language for word in await memory.all() if word.is_due(today)}
        await memory.refresh(await library.decks_in(languages))
        known = [word for word in await memory.all() if not word.hidden]
        cards = [(word.language, word.card) for word in known]
        study = Study(_("Words to learn"), cards, known, only_due=True)
    else:
        known = await memory.all()
        deck = await library.deck(route.subject, {word.sense for word in known if word.hidden})
        cards = [(deck.language, card) for card in deck.cards]
        study = Study(deck.title, cards, known, keeps_order=route.subject not in TITLES)
    slot = round_slot(uses, route.subject)
    if not (study.next_round(today, Random()) or (slot.read() and not uses.display.started)):
        waits = [word.due - today for word in known if word.due] if study.only_due else []
        return StaticScreen("score", lambda: ui.nothing_due(study.title, min(waits, default=0)))
    return QuizScreen(study, slot, uses, services.effects)
