"""A game's result as a picture to share."""

from collections.abc import Iterable, Sequence

from algarabia.games.jackaroo.coach.story import Beat
from algarabia.games.jackaroo.rules.board import HOME, Board, colour_of, is_safe, zone_of
from algarabia.games.jackaroo.rules.sides import colours_in_play
from algarabia.games.jackaroo.ui.geometry import Point, marble_point, point
from algarabia.games.jackaroo.ui.story import area_under, captures_by, curve, side_name
from algarabia.ui.i18n import _, plain, say
from algarabia.ui.picture import Caption, Picture, Shape
from algarabia.ui.scene import Frame

WIDTH, HEIGHT, MIDDLE = 1080, 1350, 540
CHART = 90, 960, 900, 190
MARBLES = "#2166e0", "#d92d20", "#149447", "#e9a800"
GOLD, WHITE = "#f6d68f", "#fffdf7"


def _at(place: Point) -> str:
    return f"{MIDDLE + place[0] * 0.31:.0f} {590 + place[1] * 0.31:.0f}"


def _dots(places: Iterable[Point], colour: str, size: int) -> Shape:
    return Shape("".join(f"M{_at(place)}h.01" for place in places), colour, size)


def headline(winners: Sequence[int], frame: Frame) -> str:
    return plain(say(_("Won by: {names}"), names=side_name(winners[0] % 2, frame)))


def poster(
    board: Board, story: list[Beat], winners: Sequence[int], frame: Frame, site: str
) -> Picture:
    side, (left, top, width, height) = winners[0] % 2, CHART
    corners = [(-690, -1040), (690, -1040), (1040, -690), (1040, 690)]
    octagon = "M" + "L".join(map(_at, corners + [(-x, -y) for x, y in corners])) + "Z"
    parts: list[Shape | Caption] = [
        Shape(f"M0 0H{WIDTH}V{HEIGHT}H0Z", "#11504d"),
        Caption(_("Jackaroo"), MIDDLE, 100, 54, WHITE, 960),
        Caption(headline(winners, frame), MIDDLE, 200, 72, GOLD, 980),
        Shape(octagon, "#dcae6e"),
        Shape(octagon, "#8a5a2b", 12),
        _dots((point(spot, 0) for spot in range(HOME)), "#6b4420", 17),
    ]
    for colour in colours_in_play(len(frame.seats)):
        places = [
            marble_point(m, spot, 0) for m, spot in enumerate(board) if colour_of(m) == colour
        ]
        home = [marble_point(4 * colour + n, HOME, 0) for n in range(4)]
        safe = [point(spot, 0) for spot in range(HOME) if is_safe(spot) and zone_of(spot) == colour]
        parts += [_dots(home + safe, MARBLES[colour], 21), _dots(home + safe, "#6b4420", 14)]
        parts += [_dots(places, WHITE, 31), _dots(places, MARBLES[colour], 27)]
    parts += [
        Shape(f"M{left} {top}h{width}v{height}H{left}Z", "#0a3432"),
        Shape(area_under(curve(story, side, CHART), top + height), GOLD),
        Shape(f"M{left} {top + height // 2}h{width}", "#8db5ad", 2),
        Caption(_("Each side’s chances, play by play"), MIDDLE, top - 12, 24, "#8db5ad", 900),
    ]
    for x, each in ((290, side), (790, 1 - side)):
        words = plain(say(_("Captures: {names}"), names=side_name(each, frame)))
        parts += [
            Caption(
                str(captures_by(story, each)), x, 1220, 56, GOLD if each == side else WHITE, 440
            ),
            Caption(words, x, 1262, 28, WHITE, 470),
        ]
    address = site.partition("//")[2].rstrip("/")
    return Picture(WIDTH, HEIGHT, [*parts, Caption(address, MIDDLE, 1322, 26, "#8db5ad", 960)])
