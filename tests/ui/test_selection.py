"""Every legal play can be tapped in, and nothing else can."""

import re
from random import Random

import pytest
from htpy import fragment
from selectolax.lexbor import LexborHTMLParser

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.cards import PACK
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import CLASSIC
from algarabia.games.jackaroo.rules.legal import legal_plays
from algarabia.games.jackaroo.rules.play import Play
from algarabia.games.jackaroo.rules.reasons import why_not
from algarabia.games.jackaroo.rules.state import State
from algarabia.games.jackaroo.ui.scene import JackarooScene
from algarabia.games.jackaroo.ui.selection import Selection
from algarabia.match.seats import Seat
from algarabia.match.update import Update
from algarabia.ui.scene import Chosen, Frame
from headless import Tab
from tests.kit import crowded_board, random_house_rules


def positions(count, seed):
    rng = Random(seed)
    for number in range(count):
        hand = [*rng.sample(PACK, 2), *rng.sample([1, 5, 7, 7, 11, 13], 2)]
        rules = random_house_rules(rng).but(players=4, goal=CLASSIC.goal) if number % 2 else CLASSIC
        yield crowded_board(rng), rng.randrange(4), hand, rules


def reachable(selection, seen):
    """Every play that some order of taps gives. No tap may lead where nothing can be tapped."""
    key = selection.card, selection.made, selection.marble
    if key in seen:
        return set()
    seen.add(key)
    assert not set(selection.movers()) & set(selection.targets()), "two controls on one hole"
    taps = [*map(selection.tap_marble, selection.movers())]
    taps += [*map(selection.tap_target, selection.targets()), *filter(None, [selection.still()])]
    assert taps, "a dead end"
    return {
        play for tap in taps for play in ([tap] if isinstance(tap, Play) else reachable(tap, seen))
    }


@pytest.mark.parametrize("seed", [pytest.param(n, marks=pytest.mark.slow) for n in range(4)])
def test_the_taps_give_exactly_the_legal_plays(seed):
    splits = 0
    for board, seat, hand, rules in positions(2000, seed):
        plays = legal_plays(board, seat, hand, rules)
        start = Selection(plays)
        tapped = {
            play for card in start.cards() for play in reachable(start.with_card(card), set())
        }
        assert tapped == set(plays), (str(board), seat, hand)
        splits += any(len(play.moves) == 2 for play in plays)
        for card in set(hand) - {play.card for play in plays if play.kind not in ("burn", "throw")}:
            assert why_not(board, seat, card, rules)
    assert splits > 500


def tap_everything(board, seat, hand, rules):
    """Yields each page that taps can lead to, and each play that they can make."""
    game = Jackaroo(rules)
    state = State(board, (tuple(hand),) * 4, (), (), 0, seat, False)
    views = {each: game.view(state, each) for each in (TABLE, seat)}
    update = Update(0, (), views, {seat: game.actions(state, seat)}, (seat,), ())
    frame = Frame((Seat(),) * 4, "abcd", (seat,), viewer=seat, nearest=seat, actor=seat)
    seen, paths = set(), [()]
    while paths:
        scene, path, pressed = JackarooScene(game, update, []), paths.pop(), None
        for verb, *args in map(str.split, path):
            pressed = scene.press(frame, verb, *map(int, args))
        key = scene.selection.card, scene.selection.made, scene.selection.marble
        if isinstance(pressed, Chosen):
            yield pressed.action
        elif key not in seen:
            seen.add(key)
            page = LexborHTMLParser(str(fragment[scene.render(frame)]))
            paths += [(*path, each.attributes["data-do"]) for each in page.css("[data-act]")]
            yield page


@pytest.mark.slow
def test_the_controls_that_are_drawn_give_exactly_the_legal_plays():
    for board, seat, hand, rules in positions(150, 9):
        met = tap_everything(board, seat, hand, rules)
        found = {each for each in met if isinstance(each, Play)}
        assert found == set(legal_plays(board, seat, hand, rules)), (str(board), seat, hand)


@pytest.mark.parametrize("language", ["en", "es", "ar"])
async def test_a_control_can_be_called_by_the_number_that_it_shows(language):
    await Tab().open(f"#/?lang={language}")
    shown = set()
    for page in tap_everything(Board.parse("10 30 / - / - / -"), 0, [1, 7], CLASSIC):
        for control in () if isinstance(page, Play) else page.css("[data-act][aria-label]"):
            spoken = re.sub(r"\(.*?\)", "", control.attributes["aria-label"])
            assert set(control.text().split()) <= set(spoken.split())
            shown |= set(control.text().split())
    assert shown == {"1", "2", "3", "4", "5", "6", "7", "11"}
