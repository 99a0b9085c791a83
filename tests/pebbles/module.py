"""Pebbles as the app knows it, with its scene and its form."""

import htpy as h

from algarabia.core.game import LEVELS, TABLE, play_at_random
from algarabia.shell.game_module import GameModule
from algarabia.shell.lesson import Lesson
from algarabia.shell.rules_form import RulesForm
from algarabia.ui.parts import act, button, select
from algarabia.ui.scene import Chosen, Cue, Scene
from algarabia.ui.verbs import verb
from tests.pebbles.rules import Laid, Pebbles, Rules, Settings, State, View


class PebblesScene(Scene[int, View, Laid]):
    def __init__(self, update):
        self.settle(update)

    def settle(self, update):
        self.update = update

    def cues(self, event, coming, frame):
        yield Cue(0.1, sound="marble")

    @verb("lay")
    def lay(self, frame, pebble):
        return Chosen(pebble)

    def render(self, frame):
        if frame.pass_to is not None:
            return frame.passing()
        hand, live = self.update.views[frame.viewer].hand, frame.actor is not None
        marks = {pebble: act("lay", pebble) if live else {"disabled": True} for pebble in hand}
        return [self.outcome(frame), h.div(".hand")[[button(*each) for each in marks.items()]]]

    def outcome(self, frame):
        return h.p(".laid")[" ".join(map(str, self.update.views[TABLE].laid))]

    read_out = outcome

    def tell(self, event, frame):
        return f"{frame.names[event.seat]} lays {event.pebble}"

    def is_private(self, seat):
        return True

    def prompt(self, frame):
        return "Lay a pebble."

    def guide(self):
        return "A higher pebble scores."


class PebblesForm(RulesForm[Rules]):
    def render(self, names):
        return select("hand", {6: "Six", 9: "Nine"}, self.rules.hand)

    def change(self, name, value):
        self.rules = Rules(hand=int(value))


class PebblesModule(GameModule[Rules, Pebbles]):
    name = "pebbles"
    rules_model = Rules
    seat_counts = range(2, 4)
    usual_seats = 2

    def title(self):
        return "Pebbles"

    def tagline(self):
        return "Beat the last pebble"

    def cover(self):
        return "●"

    def presets(self):
        return {"short": Rules(), "long": Rules(hand=9)}

    def rules_in_force(self, rules, names):
        return h.p(".in-force")[f"{rules.hand} each"]

    async def rules_form(self, rules, route, services):
        return PebblesForm(rules)

    def rulebook(self):
        return h.p["Lay a pebble a turn."]

    def game_class(self):
        return Pebbles

    async def new_game(self, rules, seats, ports, seed):
        return Pebbles(Settings(rules=rules, seats=seats))

    def bot(self, game, level, seed):
        if level not in (*LEVELS, "random"):
            raise ValueError(f"{level!r} is not a level")
        return play_at_random

    def scene(self, game, update, story):
        return PebblesScene(update)

    async def lesson(self, ports):
        position = self.arena_game({}, None), State(((*range(6),), (*range(6, 12),)), ())
        return Lesson([position], lambda: [("Lay any.", "Laid.")], "after a play")

    def arena_game(self, options, rng):
        return Pebbles(Settings(rules=Rules(), seats=2))


MODULE = PebblesModule()
