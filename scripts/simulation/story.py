"""Some weeks of one room: evenings that go wrong, and a last one on which all must agree."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from algarabia.net.charter import MatchId
from algarabia.net.hosting import Hosting
from algarabia.net.news import NewHost
from simulation.people import People
from simulation.relay import MANNERS
from simulation.world import Device, World

DAY = 86_400
PATIENCE = 1500
"""Seconds that the last evening may take."""
MISHAPS = ["reload", "kill", "freeze", "partition", "no UDP", "one-way link", "one-way relays"]


class Story:
    def __init__(self, seed: int, tell: Callable[[str], object] = lambda line: None) -> None:
        self.rng = rng = Random(seed)
        manners = ["strict", *rng.choices(("strict", "strict", *MANNERS), k=3)]
        self.world = World(rng, manners if rng.random() < 0.85 else ())
        self.happened: Counter[str] = Counter()
        self._people = People(rng, self._note)
        self._tell = tell
        self._due: list[tuple[float, Callable[[], object]]] = []
        self._results: dict[Device, set[str]] = {}
        self._endings: dict[tuple[Device, MatchId], object] = {}

    def _note(self, what: str, device: Device | None = None) -> None:
        self.happened[what] += 1
        self._tell(f"{self.world.now:9.1f}  {what}  {device.name if device else ''}")

    def play(self) -> None:
        world, rng = self.world, self.rng
        for number in range(rng.randint(2, 5)):
            seats = rng.choice([0, 1, 1, 1, 1, 1, 2]) if number else 1
            world.close(world.add(f"device {number}", seats))
        for _ in range(rng.randint(2, 4)):
            self._evening(rng.sample(world.devices, rng.randint(2, len(world.devices))))
        self._reunion()

    def _gather(self, devices: list[Device]) -> None:
        """Let days pass, and have these devices come in any order."""
        world, rng = self.world, self.rng
        world.now += DAY * rng.randint(1, 9)
        self._note("evening")
        for device in devices:
            device.udp = not world.relays or rng.random() < 0.7
            self._later(rng.choice([0, 2, 10, 40]), partial(self._come, device))

    def _come(self, device: Device) -> None:
        self._note("comes", device)
        self.world.reopen(device)

    def _later(self, seconds: float, happen: Callable[[], object]) -> None:
        self._due.append((self.world.now + seconds, happen))

    def _evening(self, devices: list[Device]) -> None:
        world, rng = self.world, self.rng
        self._gather(devices)
        world.drops, world.repeats = rng.choice([0, 0.05, 0.2]), rng.choice([0, 0.1, 0.3])
        world.delay, ends = rng.choice([0, 1, 6]), world.now + rng.choice([50, 100, 160])
        while world.now < ends:
            if world.awake() and rng.random() < 0.02:
                self._mishap()
            self._turn()
        for _, happen in self._due:
            happen()
        self._due = []
        for device in devices:
            world.close(device, noticed=rng.random() < 0.5)

    def _mishap(self) -> None:
        world, rng = self.world, self.rng
        hosts = [each for each in world.awake() if isinstance(each.node.role, Hosting)]
        device = rng.choice(hosts if hosts and rng.random() < 0.5 else world.awake())
        lasts, kind = rng.choice([1, 3, 12, 45, 90]), rng.choice(MISHAPS)
        self._note(kind, device)
        if kind == "freeze":
            self._for_a_while(lasts, device, "frozen", True, False)
        elif kind == "partition":
            for each in [device, *rng.sample(world.devices, rng.randint(0, 1))]:
                self._for_a_while(lasts, each, "island", lasts, 0)
        elif kind == "no UDP":
            self._for_a_while(lasts, device, "udp", False, True)
        elif kind == "one-way relays":
            self._for_a_while(
                lasts, device, rng.choice(["hears_relays", "reaches_relays"]), False, True
            )
        elif kind == "one-way link":
            other = rng.choice(world.devices)
            way = rng.choice([(device, other), (other, device)])
            world.blocked.add(way)
            self._later(lasts, partial(world.blocked.discard, way))
        else:
            world.close(device, noticed=kind == "reload")
            self._later(lasts, partial(self._come, device))

    def _for_a_while(
        self, seconds: float, device: Device, what: str, now: object, after: object
    ) -> None:
        setattr(device, what, now)
        self._later(seconds, partial(setattr, device, what, after))

    def _reunion(self) -> None:
        """Have everyone come on a sound network, and play until all are at one finished match."""
        world = self.world
        world.drops = world.repeats = world.delay = 0
        self._gather(world.devices)
        ends = world.now + PATIENCE
        while self._due or not self._agreed():
            assert world.now < ends, "the room never came to agree on a result"
            self._turn()
            matches = {device.local.match for device in world.devices}
            hosts = sum(isinstance(device.node.role, Hosting) for device in world.devices)
            over = all(device.local.phase == "finished" for device in world.devices)
            self._people.want_more = len(matches) > 1 or not hosts or (over and hosts > 1)
        self.happened["results"] += len(world.devices[0].local.state.book.counted())

    def _turn(self) -> None:
        world = self.world
        world.step()
        for due in [each for each in self._due if each[0] <= world.now]:
            self._due.remove(due)
            due[1]()
        for device in world.awake():
            if self.rng.random() < 0.7:
                self._people.use(device)
                world.flush(device)
                world.deliver()
        for device in world.devices:
            self._check_results(device)
            for news in device.news:
                if isinstance(news, NewHost):
                    self._note("plays dropped" if news.dropped else "new host", device)
            device.news.clear()

    def _check_results(self, device: Device) -> None:
        """Fail if a result has gone, or a match that was finished here now stands otherwise."""
        local = device.local
        results = {each.key for each in local.state.book.results}
        assert results >= self._results.get(device, set()), "a result was lost"
        self._results[device] = results
        if local.match and (local.phase == "finished" or (device, local.match) in self._endings):
            ending = local.journal and (local.journal.winners, local.plays)
            first = self._endings.setdefault((device, local.match), ending)
            assert ending == first, "a finished match changed"

    def _agreed(self) -> bool:
        """Say whether all have one book, and their own seats' part of one host's finished game."""
        everyone = [device.local for device in self.world.devices]
        hosts = [d.local for d in self.world.devices if isinstance(d.node.role, Hosting)]
        if len(hosts) != 1 or not (hosts[0].journal and hosts[0].journal.host):
            return False
        truth, book = hosts[0].journal.host, hosts[0].state.book
        for local in everyone:
            if (local.match, local.state.book) != (hosts[0].match, book) or not local.journal:
                return False
            ours, true = local.journal.latest(local.seats), truth.update(local.seats)
            if not ours.winners:
                return False
            if (ours.plays, ours.views) != (true.plays, true.views):
                self._people.want_more = True  # Both halves of a split finished it.
                return False
        truth.game.check(truth.now.state)
        return True
