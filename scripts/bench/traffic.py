"""What a game costs the relays when no direct link can be made.

    python -m bench.traffic

Four people play each game to its end in the simulation, with 4 s between plays.
"""

from random import Random

from algarabia.core.game import AnyGame
from algarabia.decks.builtin import built_in
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jerigonza.rules.cards import lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.registry import GAMES
from algarabia.net.hosting import Hosting
from simulation.people import config_of
from simulation.world import World


def measure(game: AnyGame) -> str:
    world = World(Random(0))
    host = world.add("host", udp=False)
    host.node.open_match(config_of(game.name, "hggg"))
    for number in range(3):
        world.add(f"guest {number}", udp=False)
        world.run(5)
    joining = sum(len(relay.log) for relay in world.relays.values())
    assert isinstance(host.node.role, Hosting)
    host.node.role.deal(game, 2**61 + 1)
    while (
        host.local.journal and (truth := host.local.journal.host) and host.local.phase == "playing"
    ):
        world.run(4)
        seat = host.local.journal.latest(()).awaited[0]
        device = next(each for each in world.devices if seat in each.local.seats)
        device.node.act(seat, next(truth.think(seat, "easy", GAMES[game.name].bot)))
        world.step()
    log = sorted((e for relay in world.relays.values() for e in relay.log), key=lambda e: e.when)
    sizes, plays = [each.size for each in log[joining:]], host.local.plays
    return (
        f"{game.name}: {joining} events to seat four; {plays} plays, {len(sizes)} events "
        f"({len(sizes) / plays:.2f} a play), {sum(sizes) / 1000:.0f} kB, the largest "
        f"{max(sizes) / 1000:.1f} kB"
    )


if __name__ == "__main__":
    print(measure(Jackaroo()))
    print(measure(Jerigonza(lay_table(built_in("es"), 4, Rules(), (), Random(0)))))
