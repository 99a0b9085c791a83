"""What the table screen needs from a game's own screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.core.game import TABLE, Action, Event, View
from algarabia.match.seats import Seats
from algarabia.match.update import Update
from algarabia.ui import talk
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.parts import act, button, cached_html, icon
from algarabia.ui.verbs import HasVerbs


class Motion(NamedTuple):
    """An animation of the elements that a selector matches. Times are in seconds, at the brisk
    pace."""

    selector: str
    frames: Sequence[Mapping[str, object]]
    duration: float
    delay: float = 0
    easing: str = "ease-out"


class Cue(NamedTuple):
    """One step of acting out an event: draw the changed scene, run these motions, and hold."""

    hold: float = 0
    motions: Sequence[Motion] = ()
    sound: str = ""
    waits: bool = False
    """Whether it holds until someone presses "continue"."""
    staged: bool = False
    """Whether it is there to be watched: a tap ends it alone, and not all that follows."""
    remark: tuple[int, int] | None = None
    """A bot's seat, and the phrase that it says."""


class Chosen(NamedTuple, Generic[Action]):
    """The action that a player's taps have come to."""

    action: Action
    repeats: bool = False
    """Whether the scene's `repeated` goes on to play the seat's next turns."""


@dataclass(frozen=True)
class Frame:
    """Who is looking at the table, and what they may do."""

    seats: Seats
    names: Sequence[str]
    you: tuple[int, ...] = ()
    """The seats of the one person on this device; none if it is shared."""
    viewer: int = TABLE
    """The seat whose hand may be shown."""
    nearest: int = 0
    actor: int | None = None
    """The seat whose controls are live."""
    pass_to: int | None = None
    waits: bool = False
    away: Sequence[int] = ()
    reactions: Mapping[int, int] = field(default_factory=dict)
    """The phrases that are being said, by seat."""
    series: Sequence[int] = ()
    """Each seat's wins so far, in a series of games."""
    draft: str = ""
    """What the actor has typed so far."""
    is_display: bool = False
    """Whether nobody plays on this device, which may be a television."""

    def who(self, seat: int) -> str:
        return isolated(self.names[seat])

    def badges(self, seat: int) -> Markup:
        """Draw what stands beside a seat's name."""
        return _badges(bool(self.seats[seat].bot), seat in self.away, self.reactions.get(seat))

    def passing(self, label: str = "") -> Node:
        """Draw the prompt that stands in for a hidden hand, until its owner has the device."""
        assert self.pass_to is not None
        name = self.who(self.pass_to)
        return h.div(".passing")[
            h.p("#prompt", tabindex=-1)[say(_("Pass to {name}"), name=name)],
            button(label or _("Show my cards"), act("ready", lead=True), "primary", "eye"),
        ]


@cached_html
def _badges(bot: bool, away: bool, reaction: int | None) -> Node:
    return [
        bot and icon("bot"),
        away and h.span(role="img", aria_label=_("Away"))[icon("wifi-off")],
        reaction is not None and h.span(".reaction")[h.bdi[talk.words(reaction)]],
    ]


class Scene(HasVerbs, ABC, Generic[Action, View, Event]):
    """One game's part of the table screen.

    It holds what is on show, which lags behind the game while events are acted out. Its `@verb`
    methods take the frame and the control's numbers, and return what `press` does.
    """

    update: Update[Action, View, Event]
    bot_pause: float = 1
    """The factor that multiplies the pause before a bot plays."""
    has_talk = False
    """Whether there is table talk even without guests."""
    reading_time: float = 4
    """Seconds to take in a reveal, at the brisk pace, where nobody here may hold up the game."""

    @abstractmethod
    def cues(
        self, event: Event, coming: Update[Action, View, Event], frame: Frame
    ) -> Iterator[Cue]:
        """Act out an event, changing the scene before each cue."""

    @abstractmethod
    def settle(self, update: Update[Action, View, Event]) -> None:
        """Show the game as it stands."""

    def press(self, frame: Frame, verb: str, *args: int) -> Chosen[Action] | Cue | None:
        """Pass on a control that the frame's actor used. It may choose an action, or move a
        piece on the way to one."""
        pressed: Chosen[Action] | Cue | None = self.verbs()[verb](frame, *args)
        return pressed

    @abstractmethod
    def render(self, frame: Frame) -> Node: ...

    @abstractmethod
    def tell(self, event: Event, frame: Frame) -> str:
        """Give the event's line in the log."""

    @abstractmethod
    def is_private(self, seat: int) -> bool:
        """Say whether the seat needs its hidden hand to act now."""

    @abstractmethod
    def prompt(self, frame: Frame) -> str:
        """Say what is going on, or what to do, in a sentence."""

    @abstractmethod
    def read_out(self, frame: Frame) -> Node:
        """Describe the whole table in words."""

    @abstractmethod
    def guide(self) -> Node:
        """Explain what the cards do at this table."""

    @abstractmethod
    def outcome(self, frame: Frame) -> Node:
        """Draw the table as the game left it."""

    def named_actions(self, frame: Frame) -> Sequence[str]:
        """Name each of the actor's actions, where the table's own controls take steps."""
        return ()

    def subject(self) -> str:
        """Name what a typed text would be about. A draft about anything else is not shown."""
        return ""

    def is_aside(self, update: Update[Action, View, Event]) -> bool:
        """Say whether an update is shown at once, leaving a turn that is under way as it is."""
        return False

    def repeated(self, seat: int) -> Action | None:
        """Give the seat's next play after one that `repeats`, or None to stop."""
        return None

    def is_footnote(self, event: Event) -> bool:
        """Say whether the event's words end the log's last line, and do not push it out."""
        return False

    def allows_undo(self, event: Event) -> bool:
        """Say whether play may be taken back past this event."""
        return False

    def waits_for(self, event: Event) -> bool:
        """Say whether the event stays on show until someone presses "continue"."""
        return False


AnyScene = Scene[Any, Any, Any]
