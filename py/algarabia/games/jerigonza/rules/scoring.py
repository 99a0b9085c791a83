"""Who gains and loses what at a reveal, and who has won."""

from algarabia.games.jerigonza.rules.box import Box
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.jerigonza.rules.state import Asked, State
from algarabia.games.jerigonza.rules.view import Score, Why


def score(state: State, asked: Asked, box: Box, rules: Rules) -> tuple[Score, ...]:
    points = box.points(asked.word.card)

    def line(seat: int, why: Why, sign: int, bonus: int = 0) -> Score:
        before = state.scores[seat]
        return Score(seat, why, bonus, before, max(0, before + sign * (points + bonus)))

    lines = []
    for given in asked.answers:
        if asked.word.order[given.choice] == 0:
            bonus = box.points(state.prize if rules.mode == "challenge" else given.joker)
            lines.append(line(given.seat, "right", +1, bonus))
        elif rules.mode == "challenge":
            lines += [line(given.seat, "missed", 0), line(asked.holder, "holder", +1)]
        elif given.seat in rules.juniors:
            lines.append(line(given.seat, "spared", 0, box.points(given.joker)))
        else:
            lines.append(line(given.seat, "wrong", -1, box.points(given.joker)))
    if rules.mode == "normal":
        lines.append(line(asked.holder, "reader", +1))
    return tuple(lines)


def winners(state: State, rules: Rules) -> tuple[int, ...]:
    """List the winners: a lone leader with the points to win; or, after the last round, all who
    lead."""
    best = max(state.scores)
    leaders = tuple(seat for seat, points in enumerate(state.scores) if points == best)
    rounds_done = state.turns_taken // len(state.scores)
    if state.last_round is not None and rounds_done >= state.last_round:
        return leaders
    return leaders if len(leaders) == 1 and best >= rules.points_to_win else ()
