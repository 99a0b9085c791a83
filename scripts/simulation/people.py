"""What the people at a device do: open matches, deal, play, wait, take over and give up."""

from collections.abc import Callable
from random import Random

from algarabia.core.chance import Chance
from algarabia.core.game import AnyGame
from algarabia.decks.model import Card, Deck
from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.house import lay_table as dictionary_table
from algarabia.games.dictionary.rules.state import Bluff, Write
from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS
from algarabia.games.jackaroo.rules.sides import goal_of
from algarabia.games.jackaroo.rules.state import State
from algarabia.games.jerigonza.rules.cards import lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.registry import GAMES
from algarabia.match.config import TableConfig
from algarabia.match.seats import Seat
from algarabia.net import election
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.seating import standing_in
from algarabia.shell.room.lineup import filled
from simulation.world import Device

DECK = Deck(
    title="",
    language="en",
    cards=tuple(
        Card(word=f"w{n:02}", points=n % 5 + 1, meaning=f"m{n}", decoys=("a", "b", "c"))
        for n in range(40)
    ),
)


class Endgame(Jackaroo):
    """Starts late, so that thousands of games can each be played to the end."""

    def start(self, chance: Chance) -> State:
        board = Board.parse("70 S2 S3 S4 / 13 S2 S3 S4 / S1 S2 S3 S4 / 51 S2 S3 S4")
        if goal_of(self.settings) == 4:
            rival = "- / 32 S2 S3 S4 / -" if self.seats == 2 else "13 S2 S3 S4 / - / -"
            board = Board.parse(f"70 S2 S3 S4 / {rival}")
        return super().start(chance)._replace(board=board)


def some_game(name: str, seats: int, rng: Random) -> AnyGame:
    if name == "jackaroo":
        return Endgame(rng.choice(list(PRESETS.values())).but(players=seats))
    if name == "dictionary":
        return Dictionary(dictionary_table(DECK, seats, rng.choice([1, 2]), (), rng))
    options: dict[str, list[object]] = {
        "mode": ["normal", "challenge"],
        "answers": ["in_turn", "at_once"],
        "rounds": [1, 2],
    }
    rules = Rules.model_validate({name: rng.choice(values) for name, values in options.items()})
    return Jerigonza(lay_table(DECK, seats, rules, (), rng))


def config_of(game: str, seats: str, name: str = "") -> TableConfig:
    """Make a table from a letter a seat: `h` the host's, `g` a guest's, `b` a bot's."""
    kinds = {"h": Seat(name=name), "g": Seat(guest=True), "b": Seat(bot="easy")}
    return TableConfig(game=game, rules={}, seats=tuple(kinds[each] for each in seats))


class People:
    def __init__(self, rng: Random, note: Callable[[str, Device], None]) -> None:
        self._rng, self._note = rng, note
        self._asked: set[tuple[str, str, int, int]] = set()
        self.want_more = True
        """Whether they open another match when there is none."""

    def _feel_like(self, chance: float) -> bool:
        return self._rng.random() < chance

    def use(self, device: Device) -> None:
        role, phase = device.node.role, device.local.phase
        if isinstance(role, Following) and role.beat and role.turned_away:
            if self._feel_like(0.2):
                role.watch(only=True)
        elif isinstance(role, Following) and not role.beat and phase in ("lobby", "playing"):
            self._without_host(device, role)
        elif phase in ("none", "finished"):
            self._between_matches(device)
        elif isinstance(role, Hosting) and phase == "lobby":
            self._deal(device, role)
        elif isinstance(role, Hosting) and not role.is_gathering:
            self._host(device, role)
        elif isinstance(role, Following) and phase == "playing":
            self._choose(device)

    def _between_matches(self, device: Device) -> None:
        role = device.node.role
        if isinstance(role, Following) and role.beat and role.beat.phase != "finished":
            return
        if self.want_more and self._feel_like(0.03):
            if device.local.phase == "finished" and self._feel_like(0.5):
                self._note("rematch", device)
                device.node.open_rematch(is_open=self._feel_like(0.5))
            else:
                self._open(device)

    def _open(self, device: Device) -> None:
        game = self._rng.choice(list(GAMES))
        self._note(f"opens {game}", device)
        seats = "h" * bool(device.local.state.sitters) + "gggg"
        config = config_of(game, seats[:4], device.name)
        if game == "jackaroo" and self._feel_like(0.25):
            config = config.but(seats=config.seats[:2], rules={"house": {"players": 2}})
        device.node.open_match(config, is_open=True)

    def _deal(self, device: Device, host: Hosting) -> None:
        if self._feel_like(0.08):
            roster = filled(host.roster.but(is_open=True), GAMES[host.roster.game])
            game = some_game(roster.game, len(roster.seats), self._rng)
            self._note("deal", device)
            host.deal(game, self._rng.getrandbits(62), roster)

    def _without_host(self, device: Device, guest: Following) -> None:
        local = device.local
        if local.phase == "playing" and election.has_alternative(local):
            if self._feel_like(0.05):
                self._note("joins the others", device)
                device.node.leave_match()
        elif guest.heir() in local.seats and self._feel_like(0.3):
            self._note("take-over", device)
            device.node.take_over()
        elif guest.is_host_lost and self.want_more and self._feel_like(0.01):
            self._open(device)

    def _host(self, device: Device, host: Hosting) -> None:
        roster, journal = host.roster, device.local.journal
        assert journal
        assert journal.host
        for member in roster.members:
            if member.away and self._feel_like(0.05):
                host.change(standing_in(host.roster, roster.seats_of(member.id), on=True))
        if self.want_more and self._feel_like(0.001):
            self._note("gives up", device)
            self._open(device)
        elif turn := host.bot_turn():
            host.act(turn[0], next(journal.host.think(turn[0], "easy", GAMES[roster.game].bot)))
        else:
            self._choose(device)

    def _choose(self, device: Device) -> None:
        local, roster = device.local, device.local.state.roster
        assert local.journal
        assert roster
        update = local.journal.latest(local.seats)
        for seat, actions in update.actions.items():
            turn = device.name, roster.segment, seat, update.plays
            if turn not in self._asked or self._feel_like(0.05):  # Or a second tap.
                self._asked.add(turn)
                level = "greedy" if roster.game == "jackaroo" else "random"
                bot = GAMES[roster.game].bot(local.journal.game, level, 0)
                action = next(bot(update.views[seat], actions, self._rng))
                if action == Bluff() and self._feel_like(0.8):
                    action = Write(f"Lie {self._rng.randrange(6)}")
                device.node.act(seat, action)
                return
