"""A host and its guests, wired together in memory."""

from random import Random

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.net.messages import Act, write_message
from simulation.people import config_of
from simulation.world import World


class Table:
    def __init__(self, game=None, seats="hggg", relays=(), udp=True):
        self.world = world = World(Random(0), relays)
        game = game or Jackaroo()
        self.host, self.guests = world.add("host", udp=udp), []
        self.host.node.open_match(config_of(game.name, seats, "host"))
        for number in range(seats.count("g")):
            self.guests.append(world.add(f"guest {number}", udp=udp))
            self.until(lambda: self.guests[-1].local.seats)
        self.host.node.role.deal(game, seed=2**61 + 1)
        world.run(3)

    def until(self, holds, within=60):
        """Let time pass until something holds, and give the seconds that it took."""
        began = self.world.now
        while not holds():
            assert self.world.now - began < within, "it never came to hold"
            self.world.step(0.25)
        return self.world.now - began

    def tell(self, sender, receiver, message):
        """Send what a modified client might, sealed with its own true key."""
        text = message if isinstance(message, str) else write_message(message)
        transport = sender.node.transport
        type(transport).send(transport, receiver.key, text)
        self.world.flush(sender)
        self.world.deliver()

    def play(self, count=1, seconds=0.5):
        """Have whoever is on turn play, and give the seats and their actions."""
        made = []
        for _ in range(count):
            for device in self.world.awake():
                if actions := device.local.journal.latest(device.local.seats).actions:
                    seat, plays = min(actions), device.local.plays
                    device.node.act(seat, actions[seat][-1])
                    made.append((seat, actions[seat][-1]))
                    self.until(lambda d=device, p=plays: d.local.plays > p)
                    break
            self.world.run(seconds)
        return made

    def turn_of(self, guest):
        """Play on to the guest's turn, and give its first action as a message."""
        local = guest.local
        while not (actions := local.journal.latest(local.seats).actions):
            self.play()
        action = local.journal.game.codecs.action.write(actions[local.seats[0]][0])
        segment = local.state.roster.segment
        return Act(segment=segment, plays=local.plays, seat=local.seats[0], action=action)

    def path(self, device, to):
        return device.node.transport.peers.current[to.key].path

    def state(self):
        return [(each.local.state, list(each.local.journal.lines)) for each in self.world.devices]
