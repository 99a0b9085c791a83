"""Checks each message, before it is sealed, against the host's true state."""

import json
import re
from typing import Any

from algarabia.core.delta import patched
from algarabia.match.update import Seen
from algarabia.net.local import Local

_NEVER = re.compile('"(seed|pile|hands|order|state|chance|stack)"')


def check(sender: Local, receiver: str, text: str) -> None:
    assert not _NEVER.search(text), f"a secret's name crossed: {text}"
    assert sender.state.key not in text, "a key crossed"
    if not text.startswith('{"kind":"sync"'):
        return
    message = json.loads(text)
    header = message["header"]
    if header and "words" in header["settings"]:
        words = [card["word"] for card in header["settings"]["words"]]
        assert words == sorted(words), "the order of the words tells something"
    if not message["seen"]:
        return
    assert sender.journal
    assert sender.journal.host
    assert sender.state.roster
    host, theirs = sender.journal.host, sender.state.roster.seats_of(receiver)
    assert str(host.segment.seed) not in text, "the seed crossed"
    for seen in message["seen"]:
        assert {int(seat) for seat in seen["views"]} == {-1, *theirs}, "another's view crossed"
        assert {int(seat) for seat in seen["actions"]} <= set(theirs), "another's plays crossed"
        place = seen["plays"] - host.segment.plays
        if message["follows"] is not None:  # Changes are checked as the views that they make.
            before = Seen.of(host.update(theirs, host.moments[place - 1]), host.game).views
            seen["views"] = {n: patched(before[int(n)], v) for n, v in seen["views"].items()}
        if host.game.name == "jackaroo":
            _jackaroo(seen, host.moments[place].state)
        elif host.game.name == "dictionary":
            _dictionary(seen, host.moments[place].state, theirs)
        else:
            _jerigonza(seen, host.moments[place].state, theirs, host.game)


def _jackaroo(seen: dict[str, Any], state: Any) -> None:
    for seat, view in seen["views"].items():
        assert view["hand"] == ([] if seat == "-1" else list(state.hands[int(seat)]))


def _dictionary(seen: dict[str, Any], state: Any, theirs: tuple[int, ...]) -> None:
    own = {each.text for n, each in enumerate(state.submissions) if each and n in theirs}
    for seat, view in seen["views"].items():
        assert view["vote"] == (None if seat == "-1" else state.votes[int(seat)]), "a vote crossed"
        assert not view["submission"] or view["submission"]["text"] in own, "a meaning crossed"
        assert state.options or not view["options"], "the meanings crossed too soon"
    told = any(event["kind"] in ("exposed", "revealed") for event in seen["events"])
    assert not (told and any(state.submissions)), "revealed too soon"


def _jerigonza(seen: dict[str, Any], state: Any, theirs: tuple[int, ...], game: Any) -> None:
    hidden = {*state.stack.pile, *state.prizes.pile}
    others = {held.card for n, hand in enumerate(state.hands) if n not in theirs for held in hand}
    if state.asked and game.rules.answers == "at_once":
        others |= {given.joker for given in state.asked.answers if given.seat not in theirs}
    for value in _objects(seen["views"]):
        assert "truth" not in value, "an answer crossed before its reveal"
        if "card" in value:
            assert value["card"] not in hidden, "a card of the pile crossed"
            spoken = game.rules.mode == "challenge" and value.keys() == {"card", "word"}
            assert spoken or value["card"] not in others, "another's card crossed"
        if game.rules.answers == "at_once" and game.rules.mode == "normal" and "choice" in value:
            assert value["choice"] is None or value["seat"] in theirs, "a hidden answer crossed"
    for event in seen["events"]:
        assert "truth" not in json.dumps(event) or state.asked is None, "revealed too soon"


def _objects(value: Any) -> list[dict[str, Any]]:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [value] * isinstance(value, dict) + [each for part in inner for each in _objects(part)]
