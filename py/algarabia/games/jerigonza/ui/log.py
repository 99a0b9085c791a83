"""Each event in a line."""

from markupsafe import Markup

from algarabia.games.jerigonza.rules.view import (
    Event,
    Exchanged,
    LastRoundCalled,
    Posed,
    Replied,
    Revealed,
)
from algarabia.games.jerigonza.ui.cards import joker_name
from algarabia.games.jerigonza.ui.scores import signed
from algarabia.ui.i18n import _, isolated, pgettext, say
from algarabia.ui.scene import Frame
from algarabia.words.ui.cards import letters, points_name


def tell(event: Event, language: str, frame: Frame) -> str:
    match event:
        case Posed(seat, holder, face):
            text = (
                _("word read: {word}, {points}")
                if seat == holder
                else _("challenge: {word}, {points}")
            )
            deed = say(text, word=isolated(face.word), points=points_name(face.points))
        case Replied(reply):
            seat = reply.seat
            deed = say(_("answer given"))
            if reply.choice is not None:
                deed = say(_("answer {letter}"), letter=isolated(letters(language)[reply.choice]))
            if reply.joker:
                deed += pgettext("list", ", ") + joker_name(reply.joker.points)
        case Exchanged(seat, joker):
            deed = say(_("discarded: {joker}"), joker=joker_name(joker.points))
        case Revealed():
            return _revealed(event, frame)
        case LastRoundCalled(number):
            return _("Round {number} is the last.").format(number=number)
    return say(_("{name} · {deed}"), name=frame.who(seat), deed=deed)


def _revealed(event: Revealed, frame: Frame) -> str:
    face = event.question.face
    changes = [
        Markup('{} <bdi dir="ltr">{}</bdi>').format(frame.who(line.seat), signed(line))
        for line in event.scores
    ]
    return say(
        _("{word} means “{meaning}”. {changes}"),
        word=isolated(face.word),
        meaning=isolated(face.meanings[event.truth]),
        changes=say(pgettext("list", ", ")).join(changes),
    )
