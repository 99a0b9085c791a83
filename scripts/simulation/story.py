"""One game, from the lobby to the result, through whatever the seed has in store."""

from collections import Counter
from collections.abc import Callable
from random import Random

from algarabia.core.chance import Chance
from algarabia.core.game import TABLE, AnyGame
from algarabia.decks.model import Card, Deck
from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS
from algarabia.games.jackaroo.rules.state import State
from algarabia.games.jerigonza.rules.cards import lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.registry import GAMES
from algarabia.match.seats import Seat
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.news import NewHost
from algarabia.net.node import NodeState
from algarabia.net.roster import Member, Roster, device_of
from algarabia.net.seating import standing_in
from simulation.world import Device, World

STORM = 150
"""Seconds for which things go wrong. After that the network is whole, and all come back."""
PATIENCE = 3000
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
        board = Board.parse("60 S3 S4 / 3 S3 S4 / 22 S2 S3 S4 / 41 S2 S3 S4")
        return super().start(chance)._replace(board=board)


def open_table(world: World, seats: str, game: str) -> Device:
    """A letter a seat: `h` the host's, `g` a guest's, `b` a bot's."""
    token = f"{world.rng.getrandbits(128):032x}"
    roster = Roster(
        opened=1,
        game=game,
        rules={},
        seats=tuple(Seat(bot="easy" if kind == "b" else None, guest=kind == "g") for kind in seats),
        owners=tuple(device_of(token) if kind == "h" else "" for kind in seats),
        members=(Member(id=device_of(token), name="host"),),
    )
    return world.add(NodeState(token=token, name="host", host=device_of(token), roster=roster))


def invite(world: World, name: str, seats: int = 1) -> Device:
    token = f"{world.rng.getrandbits(128):032x}"
    return world.add(NodeState(token=token, name=name, sitters=(name,) * seats))


def some_game(rng: Random) -> AnyGame:
    if rng.random() < 0.5:
        kind = Jackaroo if rng.random() < 0.1 else Endgame
        return kind(rng.choice(list(PRESETS.values())))
    options: dict[str, list[object]] = {
        "mode": ["normal", "challenge"],
        "answers": ["in_turn", "at_once"],
        "rounds": [3, 6],
    }
    rules = Rules.model_validate({name: rng.choice(values) for name, values in options.items()})
    return Jerigonza(lay_table(DECK, rng.randint(2, 6), rules, (), rng))


class Story:
    def __init__(self, seed: int, tell: Callable[[str], object] = lambda line: None) -> None:
        self.rng = Random(seed)
        self.world = World(self.rng)
        self.game = some_game(self.rng)
        self._bots = GAMES[self.game.name].bot
        self.happened: Counter[str] = Counter()
        self._tell = tell
        self._mends: list[tuple[float, Callable[[], object]]] = []
        self._asked: dict[tuple[str, str, int], set[int]] = {}
        """The plays at which each seat has chosen an action, by device and segment."""

    def _note(self, what: str, device: Device | None = None) -> None:
        self.happened[what] += 1
        self._tell(f"{self.world.now:7.1f}  {what}  {device.name if device else ''}")

    def play(self) -> None:
        world, rng = self.world, self.rng
        seats = ["g", *rng.choices("gggbh", k=self.game.seats - 1)]
        rng.shuffle(seats)
        open_table(world, "".join(seats), self.game.name)
        left = seats.count("g")
        while left:
            wanted = rng.choice([0, 1, 1, 1, 1, min(2, left)])
            invite(world, f"guest {len(world.devices)}", wanted)
            left -= wanted
        world.drops, world.repeats = rng.choice([0, 0.05, 0.2]), rng.choice([0, 0.1, 0.3])
        world.delay = rng.choice([0, 1, 6])
        while world.now < STORM:
            self._mishap()
            self._turn(eagerness=0.25)
        world.drops = world.repeats = world.delay = 0
        for _, mend in self._mends:
            mend()
        self._mends = []
        while not self._agreed():
            assert world.now < PATIENCE, "the table never came to agree on a result"
            self._turn(eagerness=1)

    def _mishap(self) -> None:
        world, rng = self.world, self.rng
        if rng.random() > 0.02 or not world.awake():
            return
        hosts = [each for each in world.awake() if isinstance(each.node.role, Hosting)]
        device = rng.choice(hosts if hosts and rng.random() < 0.5 else world.awake())
        until = world.now + rng.choice([1, 3, 12, 45, 90])
        kind = rng.choice(["reload", "kill", "freeze", "partition"])
        self._note(kind, device)
        if kind == "freeze":
            device.frozen = True
            self._mends.append((until, lambda: setattr(device, "frozen", False)))
        elif kind == "partition":
            for each in [device, *rng.sample(world.devices, rng.randint(0, 1))]:
                each.island = int(until)
                self._mends.append((until, lambda each=each: setattr(each, "island", 0)))  # type: ignore[misc]
        else:
            world.close(device, noticed=kind == "reload")
            self._mends.append((until, lambda: world.reopen(device)))

    def _turn(self, eagerness: float) -> None:
        world = self.world
        world.step()
        for due, mend in [each for each in self._mends if each[0] <= world.now]:
            self._mends.remove((due, mend))
            mend()
        for _ in range(1 if eagerness < 1 else 8):
            for device in world.awake():
                if self.rng.random() < eagerness:
                    self._use(device)
                    world.flush(device)
                    world.deliver()
        for device in world.devices:
            for news in device.news:
                if isinstance(news, NewHost):
                    self._note("plays dropped" if news.dropped else "new host", device)
            device.news.clear()

    def _use(self, device: Device) -> None:
        """What the people at this device would do."""
        node, role, roster = device.node, device.node.role, device.node.state.roster
        if roster is None:
            return
        if isinstance(role, Following) and role.heir() in node.seats:
            self._note("take-over", device)
            Hosting.take_over(node)
            return
        if isinstance(role, Hosting):
            if not roster.deal and not roster.free_seats():
                role.deal(self.game, self.rng.getrandbits(62))
            for member in roster.members:
                if member.health == "away" and roster.deal and self.rng.random() < 0.05:
                    role.change(standing_in(role.roster, roster.seats_of(member.id), on=True))
            if (turn := role.bot_turn()) and node.journal and node.journal.host:
                node.act(turn[0], next(node.journal.host.think(turn[0], "easy", self._bots)))
                return
        if node.journal and not (isinstance(role, Hosting) and role.is_gathering):
            self._choose(device, roster.segment)

    def _choose(self, device: Device, segment: str) -> None:
        node = device.node
        assert node.journal
        update = node.journal.latest(node.seats)
        for seat, actions in update.actions.items():
            asked = self._asked.setdefault((device.name, segment, seat), set())
            if update.plays not in asked or self.rng.random() < 0.05:
                asked.add(update.plays)
                level = "greedy" if self.game.name == "jackaroo" else "random"
                node.act(
                    seat,
                    next(self._bots(self.game, level, 0)(update.views[seat], actions, self.rng)),
                )
                return

    def _agreed(self) -> bool:
        """One host, and every device with the same table and its own seats' part of one result."""
        nodes = [device.node for device in self.world.devices]
        hosts = [node for node in nodes if isinstance(node.role, Hosting)]
        if len(hosts) != 1 or not (hosts[0].journal and hosts[0].journal.host):
            return False
        truth = hosts[0].journal.host
        for node in nodes:
            if node.state.roster != hosts[0].state.roster or not node.journal:
                return False
            ours, true = node.journal.latest(node.seats), truth.update(node.seats)
            if not ours.winners or (ours.plays, ours.views) != (true.plays, true.views):
                return False
        self.game.check(truth.now.state)
        self.happened["plays"] += truth.now.plays
        return bool(truth.update((TABLE,)).winners)
