"""The rules once more, slowly and in the rule book's own order, sharing nothing with the engine.

A position maps each place to the colour on it. A place is a hole, or (colour, depth) in a
safe zone. Marbles at home are left out.
"""

STEPS = {"A": [1, 11], "4": [-4], "J": [], "Q": [12], "K": [13]}


def base(colour):
    return 19 * colour


def entry(colour):
    return [74, 17, 36, 55][colour]


def partner(colour, rules):
    return colour if rules.players == 2 else (colour + 2) % 4


def on_track(place):
    return isinstance(place, int)


def marbles(position, colour):
    return [place for place, owner in position.items() if owner == colour]


def colour_played(position, seat, rules):
    finished = all((seat, depth) in position for depth in (1, 2, 3, 4))
    return partner(seat, rules) if finished else seat


def is_protected(position, hole, rules):
    bases = [base(c) for c in range(4) if c == position[hole] or rules.base_protects == "any"]
    behind = position.get((hole - 1) % 76)
    pair = {"any": behind is not None, "same": behind == position[hole], "never": False}
    return hole in bases or pair[rules.pair_protects]


def is_free_game(position, place, rules):
    return on_track(place) and not is_protected(position, place, rules)


def step(place, colour, backward, turns_in):
    if not on_track(place):
        return None if backward or place[1] == 4 else (colour, place[1] + 1)
    if backward:
        return (place - 1) % 76
    return (colour, 1) if turns_in and place == entry(colour) else (place + 1) % 76


def walk(position, start, steps, rules, king=False, turns_in=True):
    """The position it leaves and where it lands, in a list that is empty if it is not allowed."""
    lifted = dict(position)
    colour = lifted.pop(start)
    left, place = dict(lifted), start
    for count in range(1, abs(steps) + 1):
        place = step(place, colour, steps < 0, turns_in)
        lands = count == abs(steps)
        if place is None:
            return []
        if place not in lifted:
            continue
        if not is_free_game(lifted, place, rules):
            return []
        spared = lifted[place] == colour and not (king and rules.king_own == "captures")
        if spared and (not lands or rules.own_landing == "forbidden"):
            return []
        if lands or king:
            del left[place]
    return [(left | {place: colour}, place)]


def splits(position, seat, rules):
    for steps in range(1, 7):
        for start in marbles(position, colour_played(position, seat, rules)):
            for between, landed in walk(position, start, steps, rules):
                for other in marbles(between, colour_played(between, seat, rules)):
                    if other != landed:
                        yield from (left for left, _ in walk(between, other, 7 - steps, rules))


def outcomes(position, seat, card, rules):
    colour = colour_played(position, seat, rules)
    yours = marbles(position, colour)
    others = [p for p in position if p not in yours and is_free_game(position, p, rules)]
    if not (card == "K" and rules.king == "fields"):
        for steps in STEPS[card] if card in STEPS else [int(card)]:
            for start in yours:
                yield from (left for left, _ in walk(position, start, steps, rules, card == "K"))
    open_base = base(colour) not in position or not is_protected(position, base(colour), rules)
    if card in "AK" and len(yours) < 4 and open_base:
        yield position | {base(colour): colour}
    if card == "5" and rules.five == "any":
        for start in others:
            turns_in = (
                position[start] == partner(colour, rules) or rules.five_at_entry == "turns_in"
            )
            yield from (left for left, _ in walk(position, start, 5, rules, turns_in=turns_in))
    if card == "7":
        yield from splits(position, seat, rules)
    if card == "J":
        for own in yours:
            if is_free_game(position, own, rules):
                yield from (position | {own: position[other], other: colour} for other in others)


def plays(position, seat, hand, rules, next_holds_a_card):
    """Each as its card, what it does, and the position that it leaves."""
    found = [
        (card, "moves", left) for card in hand for left in outcomes(position, seat, card, rules)
    ]
    for card, setting in (("10", rules.ten), ("Q", rules.queen)):
        if card in hand and setting == "attacks" and next_holds_a_card:
            found.append((card, "attack", position))
    stuck = "burn" if rules.no_play == "burn" else "throw"
    return found or [(card, stuck, position) for card in hand]
