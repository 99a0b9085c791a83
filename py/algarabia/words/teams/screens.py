"""The team quiz's screen: its set-up, its words, and its result."""

import asyncio
from collections.abc import Mapping
from random import Random

from htpy import Node

from algarabia.decks.builtin import TITLES
from algarabia.match.seats import LONGEST_NAME
from algarabia.shell.effects import Effects
from algarabia.shell.routes import Route, UserError, one_of
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Task
from algarabia.ui import pages
from algarabia.ui.i18n import _
from algarabia.ui.verbs import Verbs, merged, verb
from algarabia.words.addon import WordServices
from algarabia.words.aloud import Aloud
from algarabia.words.choosing import usual_deck
from algarabia.words.library import Library
from algarabia.words.questions import Prompt
from algarabia.words.teams import report, setup, table
from algarabia.words.teams.contest import TEAMS, WORDS, Contest, ContestPlan
from algarabia.words.teams.keeping import ContestKeeper
from algarabia.words.ui import asking


class ContestScreen(Screen):
    def __init__(
        self,
        contest: Contest,
        keeper: ContestKeeper,
        decks: Mapping[str, str],
        library: Library,
        uses: WordServices,
        effects: Effects,
    ) -> None:
        self._contest, self._keeper, self._decks = contest, keeper, decks
        self._library, self._uses, self._effects = library, uses, effects
        self._aloud = Aloud(uses.device, lambda: self._prompt.spoken())
        self._team = 0
        """The team whose answer the next key enters."""
        self._seconds_left: int | None = None
        self._clock: Task | None = None
        self._removed: list[str] = []
        self._cards_language = ""
        """The language of the answer cards, while they are on show."""

    @property
    def _prompt(self) -> Prompt:
        return self._contest.prompts[self._contest.place]

    def begin(self) -> None:
        self._effects.keep_awake(True)
        self._go(self._contest)

    def close(self) -> None:
        super().close()
        self._effects.keep_awake(False)

    def _keep(self, contest: Contest) -> None:
        self._contest = contest
        self._keeper.keep(contest)

    def _go(self, contest: Contest, **changes: object) -> None:
        """Move to another word or stage. A word that is asked starts the clock."""
        self._keep(contest.but(**changes))
        contest, self._seconds_left = self._contest, None
        if self._clock:
            self._clock.cancel()
        if contest.prompts:
            self._team = [*contest.answers[contest.place], None].index(None)
        if contest.prompts and contest.stage == "asking" and contest.plan.seconds:
            self._seconds_left = contest.plan.seconds
            self._clock = self.spawn(self._count_down())

    async def _count_down(self) -> None:
        while self._seconds_left:
            await asyncio.sleep(1)
            self._seconds_left -= 1
            self._uses.display.draw()
        self._effects.sound("turn")
        self._uses.display.announce(_("Time! Hold up your cards."))

    def title(self) -> str:
        return _("Team quiz")

    def marks(self) -> dict[str, str]:
        contest = self._contest
        if not contest.prompts:
            return {"screen": "print" if self._cards_language else "setup"}
        if contest.stage != "over":
            return {"screen": "class"}
        winners = [str(team) for rank, team, _score in contest.ranking() if rank == 1]
        return {"screen": "result", "winners": " ".join(winners)}

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._aloud.verbs())

    def render(self) -> Node:
        contest = self._contest
        if self._cards_language:
            return setup.answer_cards(contest.plan, self._cards_language)
        if not contest.prompts:
            return setup.page(contest.plan, self._decks, self._keeper.last is not None)
        if contest.stage == "over":
            return report.result(contest)
        return table.page(contest, self._team, self._seconds_left, self._aloud.button())

    # Set-up.

    def _plan(self, **changes: object) -> None:
        self._keep(Contest(plan=self._contest.plan.but(**changes)))

    def change(self, name: str, value: str) -> None:
        field, _dot, which = name.partition(".")
        if field == "team":
            teams = list(self._contest.plan.teams)
            teams[int(which)] = value[:LONGEST_NAME]
            self._plan(teams=teams)
        else:
            self._plan(**{field: value})

    @verb("add")
    def add_team(self) -> None:
        """Add a team, with the name of the last that was removed."""
        self._plan(teams=(*self._contest.plan.teams, self._removed.pop() if self._removed else ""))

    @verb("remove")
    def remove_team(self, team: str) -> None:
        self._removed.append(self._contest.plan.teams[int(team)])
        self._plan(
            teams=[each for n, each in enumerate(self._contest.plan.teams) if n != int(team)]
        )

    @verb("cards")
    async def show_answer_cards(self) -> None:
        self._cards_language = (await self._library.editable(self._contest.plan.deck)).language

    @verb("set_up")
    def set_up(self) -> None:
        self._uses.display.ask(None)
        self._cards_language = ""
        self._go(Contest(plan=self._contest.plan))

    @verb("last")
    def show_last_result(self) -> None:
        self._go(self._keeper.last or self._contest)

    @verb("print")
    def print_cards(self) -> None:
        self._uses.device.print_page()

    @verb("start")
    async def start(self) -> None:
        """Deal the words: those that have not been shown first, and a teacher's in their order."""
        plan, rng, known = self._contest.plan, Random(), await self._uses.memory.all()
        deck = await self._library.deck(plan.deck, {each.sense for each in known if each.hidden})
        if not deck.cards:
            raise UserError(_("There are no words to ask."))
        seen, cards = {each.sense for each in known}, list(deck.cards)
        if plan.deck in TITLES:
            rng.shuffle(cards)
        cards.sort(key=lambda card: (card.word, card.meaning) in seen)
        self._go(
            self._contest.begun([Prompt.of(deck.language, c, rng) for c in cards[: plan.words]])
        )

    # The words.

    @verb("enter")
    def enter(self, team: str, choice: str) -> None:
        self._keep(self._contest.entering(int(team), int(choice) if choice != "none" else None))
        self._team = int(team) + 1
        self._uses.display.announce(table.entered(self._contest, int(team)))

    @verb("typed")
    def enter_by_key(self, team: str, choice: str) -> None:
        self.enter(team, choice)

    @verb("cursor")
    def move_cursor(self, team: str) -> None:
        self._team = int(team)

    @verb("reveal")
    def reveal(self) -> None:
        contest, prompt = self._contest, self._prompt
        self._go(contest, stage="revealed", revealed=max(contest.revealed, contest.place + 1))
        self._effects.sound("right")
        self._uses.display.announce(asking.verdict_words(prompt, -1))
        self._uses.remember(prompt.language, prompt.card, missed=None)

    @verb("correct")
    def correct_last_word(self) -> None:
        self._go(self._contest, stage="correcting", place=self._contest.revealed - 1)
        self._team = 0

    @verb("continue")
    def next_word(self) -> None:
        if self._contest.revealed < len(self._contest.prompts):
            self._go(self._contest, stage="asking", place=self._contest.revealed)
        else:
            self.end()

    @verb("end")
    def end(self) -> None:
        self._go(self._contest, stage="over")
        self._effects.sound("win")

    # The result.

    @verb("csv")
    async def download(self) -> None:
        day = self._uses.device.now().date()
        await self._uses.sharing.save_file(f"algarabia-{day}.csv", report.as_csv(self._contest))

    @verb("share")
    async def share(self) -> None:
        await self._uses.sharing.send(report.message(self._contest))

    @verb("ask")
    def ask_before(self, *intent: str) -> None:
        about = _(
            "The teams’ scores and answers will go. Save them as CSV first, if you want them."
        )
        question, yes = _("Start a new quiz?"), _("Start")
        self._uses.display.ask(
            lambda: pages.confirm(question, yes, *intent, no=_("Cancel"), about=about)
        )

    @verb("again")
    def ask_missed(self, *teams: str) -> None:
        self._uses.display.ask(None)
        missed = [self._contest.prompts[n] for n in self._contest.missed_by(*map(int, teams))]
        self._go(self._contest.begun([Prompt.of(p.language, p.card, Random()) for p in missed]))


async def open_class(services: Services, route: Route) -> Screen:
    """Open set-up, or carry on with the quiz that was begun at this link."""
    library, uses = Library(services.ports), WordServices.of(services)
    decks = await library.titles()
    plan = ContestPlan(
        deck=one_of("deck", route.options.get("deck", usual_deck()), decks),
        teams=("",) * (route.number("teams", TEAMS) or 4),
        words=route.number("words", WORDS) or 10,
    )
    asked = [route.options.get(name, "") for name in ("deck", "teams", "words")]
    keeper = ContestKeeper("-".join(asked), services.ports.store, uses)
    contest = await keeper.read()
    if contest is None or (not contest.prompts and contest.plan.deck not in decks):
        contest = Contest(plan=plan)
    return ContestScreen(contest, keeper, decks, library, uses, services.effects)
