"""What a game declares of itself. It is all that the rest of the app knows of it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from algarabia.core.game import OVERDUE, STAND_IN, AnyGame, Bot
from algarabia.core.model import Model
from algarabia.match.config import BestOf, RulesJson, TableConfig
from algarabia.match.seats import Seats
from algarabia.ui.look import GameLook

if TYPE_CHECKING:
    from random import Random

    from htpy import Node

    from algarabia.core.commands import Commands
    from algarabia.match.update import AnyUpdate
    from algarabia.shell.display import Display
    from algarabia.shell.lesson import Lesson
    from algarabia.shell.play.addon import TableAddon
    from algarabia.shell.play.gameplay import Gameplay
    from algarabia.shell.ports import Ports
    from algarabia.shell.preferences import Preferences
    from algarabia.shell.routes import Route
    from algarabia.shell.rules_form import RulesForm
    from algarabia.shell.sharing import Sharing
    from algarabia.shell.tasks import Tasks
    from algarabia.ui.scene import AnyScene

R = TypeVar("R", bound=Model)
G = TypeVar("G", bound=AnyGame)


@dataclass(frozen=True)
class GameServices:
    """The services from which a game's module may build its form and its add-on."""

    ports: Ports
    display: Display
    preferences: Preferences
    sharing: Sharing
    background: Tasks
    """Work that goes on after its screen is left."""


class GameModule(GameLook, Generic[R, G]):
    """One game: `R` is the model of a table's rules, and `G` its `Game`.

    The home page loads every module, so each method imports what it needs when it is called.
    """

    rules_model: type[R]
    seat_counts: range
    usual_seats: int
    pages: ClassVar[Mapping[str, str]] = {}
    """Addresses that it adds to `router.PAGES`, in the same form."""
    arena_options: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The options of `algarabia arena`, each with its values. The first is the default."""

    async def daily_note(self, ports: Ports) -> Callable[[], str] | None:
        """Give what words how the player stands in the daily five, if they are this game's. Raises
        StorageFailed and Unreachable."""
        return None

    # The rules.

    def presets(self) -> Mapping[str, R]:
        """List the named sets of rules, the default first."""
        return {}

    def usual_rules(self) -> R:
        return self.rules_model()

    def rules_from_link(self, route: Route) -> R:
        """Read the options of a `#/play` or `#/host` link. Raises UserError."""
        presets = self.presets()
        if not presets:
            return self.usual_rules()
        return presets[route.choice("preset", presets, next(iter(presets)))]

    def seats_for(self, rules: R) -> range:
        """Give the numbers of seats that these rules can be played with."""
        return self.seat_counts

    def table_picture(self, rules: R) -> Node:
        """Draw the board that set-up seats people around, if the game has one."""
        return None

    def check_rules(self, rules: R, seats: int) -> None:
        """Validate the rules. Raises ValueError unless they suit a table of this size."""

    def reseat(self, rules: R, places: Sequence[int | None]) -> R:
        """Adjust rules that name seats, after each seat has gone to its new place or none."""
        return rules

    @abstractmethod
    def rules_in_force(self, rules: R, names: Sequence[str]) -> Node:
        """Show the rules to everyone at the table."""

    def guest_terms(self, rules: R) -> Node:
        """Show the rules that matter only at a table with guests."""
        return None

    @abstractmethod
    async def rules_form(self, rules: R, route: Route, services: GameServices) -> RulesForm[R]:
        """Make the game's part of the set-up screen, starting from these rules."""

    @abstractmethod
    def rulebook(self) -> Node:
        """Draw the chapters of the page of rules."""

    # Play.

    @abstractmethod
    def game_class(self) -> type[G]: ...

    @abstractmethod
    async def new_game(self, rules: R, seats: int, ports: Ports, seed: int | None) -> G:
        """Make a table's game, which a seed must decide wholly. Raises UserError."""

    @abstractmethod
    def bot(self, game: G, level: str, seed: int) -> Bot[Any, Any]:
        """Make a player of one of the `LEVELS`, or `random`. Raises ValueError for others."""

    def player(self, game: G, level: str, seed: int) -> Bot[Any, Any]:
        """Make what plays a seat at a table: a bot of its level, or a person's stand-in."""
        return self.bot(game, "normal" if level in (STAND_IN, OVERDUE) else level, seed)

    @abstractmethod
    def scene(self, game: G, update: AnyUpdate, story: Sequence[Any]) -> AnyScene:
        """Make the scene of a game that stands at this update, after these events."""

    def addon(self, game: G, rules: R, gameplay: Gameplay, services: GameServices) -> TableAddon:
        """Make what the game adds to the table screen besides its scene."""
        from algarabia.shell.play.addon import TableAddon

        return TableAddon()

    @abstractmethod
    async def lesson(self, ports: Ports) -> Lesson: ...

    # The command line.

    @abstractmethod
    def arena_game(self, options: Mapping[str, str], rng: Random) -> G:
        """Make a game of two sides, on the even and the odd seats, for `algarabia arena`."""

    def add_commands(self, commands: Commands) -> None:
        """Add the game's own commands to `algarabia`."""

    # What follows from the above.

    def config(self, seats: Seats, rules: R, timer: int = 0, best_of: BestOf = 1) -> TableConfig:
        written = rules.model_dump(mode="json")
        return TableConfig(game=self.name, seats=seats, rules=written, timer=timer, best_of=best_of)

    def rules_of(self, config: TableConfig) -> R:
        return self.rules_model.model_validate(config.rules)

    def seats_under(self, rules: RulesJson) -> range:
        return self.seats_for(self.rules_model.model_validate(rules))

    def check(self, config: TableConfig) -> None:
        if len(config.seats) not in self.seats_under(config.rules):
            raise ValueError(f"{self.name} is not played by {len(config.seats)}")
        self.check_rules(self.rules_of(config), len(config.seats))

    def restore(self, settings: object) -> AnyGame:
        return self.game_class().restore(settings)

    async def game_for(self, config: TableConfig, ports: Ports, seed: int | None = None) -> G:
        return await self.new_game(self.rules_of(config), len(config.seats), ports, seed)


AnyModule = GameModule[Any, Any]
