"""The small components that every screen is made of.

A control says what it does in `data-do`: a verb and its arguments, which reach the method
registered with `@verb`. One that moves play forward also has `data-act`. A form field reaches the
screen's `change` method by its `name`.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, wraps
from typing import Any, ParamSpec

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.ui.i18n import Language, _, spoken

Marks = dict[str, Any]
P = ParamSpec("P")


def cached_html(component: Callable[P, Node]) -> Callable[P, Markup]:
    """Cache a component's HTML for the same arguments and language. A table is drawn at every tap,
    and most of it has not changed."""

    @lru_cache(maxsize=64, typed=True)
    def written(_language: Language, *args: Any, **options: Any) -> Markup:
        return Markup(h.fragment[component(*args, **options)])

    @wraps(component)
    def as_html(*args: P.args, **options: P.kwargs) -> Markup:
        return written(spoken(), *args, **options)  # type: ignore[arg-type]

    return as_html


@cache
def icon(name: str) -> Markup:
    return Markup(f'<svg class="icon i-{name}" aria-hidden="true"><use href="#i-{name}"/></svg>')


def do(*intent: object) -> Marks:
    return {"data-do": " ".join(map(str, intent))}


def act(*intent: object, lead: bool = False) -> Marks:
    """Make the attributes of a control that moves play forward. `lead` marks where a keyboard's
    focus should go next."""
    return do(*intent) | {"data-act": True, "data-lead": lead}


def keys(*names: str) -> Marks:
    """Make the attribute by which any of these keys presses a control."""
    return {"data-keys": " ".join(names)}


def share_button(label: str, text: str, look: str = "") -> Node:
    """Draw a result's button, whose verb `share` must send this text."""
    return button(label, do("share") | {"data-share": text}, look, "share-2")


def button(label: Node, marks: Marks, look: str = "", picture: str = "") -> Node:
    return h.button(marks, type="button", class_=["button", look])[
        picture and icon(picture), h.span[label]
    ]


def tool(picture: str, label: str, marks: Marks) -> Node:
    """Draw a button that shows only its icon."""
    return h.button(".tool", marks, type="button", aria_label=label, title=label)[icon(picture)]


def link(label: Node, href: str, look: str = "", picture: str = "") -> Node:
    return h.a(href=href, class_=["button", look])[picture and icon(picture), h.span[label]]


def bar(title: Node, *tools: Node, back: str = "#/") -> Node:
    label = _("Home") if back == "#/" else _("Back")
    return h.header(".bar")[
        h.a(".tool", href=back, aria_label=label, title=label)[
            icon("house" if back == "#/" else "arrow-left")
        ],
        h.h1(tabindex=-1)[title],
        tools,
    ]


def sheet(title: Node, *content: Node, back: str = "#/") -> Node:
    """Draw a page that scrolls."""
    return [
        bar(title, tool("settings", _("Settings"), do("settings")), back=back),
        h.div(".sheet")[content],
    ]


def panel(title: Node, *content: Node) -> Node:
    return h.section(".panel")[title and h.h2[title], content]


def row(*content: Node) -> Node:
    return h.div(".row")[content]


def note(*content: Node) -> Node:
    return h.p(".note")[content]


def warning(*content: Node) -> Node:
    return h.p(".warning", role="alert")[icon("triangle-alert"), h.span[content]]


def dialog(title: Node, *content: Node) -> Node:
    return [
        h.header[h.h2("#dialog-title")[title], tool("x", _("Close"), do("close"))],
        h.div(".dialog-body", tabindex=0)[content],
    ]


def choice(title: str, name: str, options: Mapping[Any, Node], value: object) -> Node:
    """Draw radio buttons: a choice of one of a few, all in sight."""
    return h.fieldset(".choice")[
        h.legend[title],
        h.div[
            [
                h.label[
                    h.input(type="radio", name=name, value=str(key), checked=key == value),
                    h.span[label],
                ]
                for key, label in options.items()
            ]
        ],
    ]


def select(name: str, options: Mapping[Any, str], value: object, label: str | None = None) -> Node:
    return h.select(id=f"field-{name}", name=name, aria_label=label)[
        [h.option(value=str(key), selected=key == value)[text] for key, text in options.items()]
    ]


def field(title: Node, control: Node) -> Node:
    return h.label(".field")[h.span[title], control]


def text_box(name: str, value: str, **marks: Any) -> Node:
    marks = {"type": "text", "dir": "auto", "autocomplete": "off"} | marks
    return h.input(id=f"field-{name}", name=name, value=value, **marks)


def text_area(name: str, value: str, **marks: Any) -> Node:
    # A parser drops the first newline in a text area, so there is always one to drop.
    return h.textarea(id=f"field-{name}", name=name, **{"dir": "auto"} | marks)["\n", value]


def switch(label: Node, name: str, on: bool) -> Node:
    return h.label(".switch")[h.span[label], h.input(type="checkbox", name=name, checked=on)]


def file_button(label: str, name: str, accept: str) -> Node:
    return h.label(".button.file")[
        icon("upload"), h.span[label], h.input(type="file", name=name, accept=accept)
    ]


def fold(title: Node, *content: Node, key: str) -> Node:
    """Draw a collapsible section, closed at first. The page keeps it open from one drawing to the
    next."""
    return h.details(".fold", id=f"fold-{key}")[h.summary[title], h.div[content]]


def unseen(*content: Node) -> Node:
    """Wrap content that is for screen readers only."""
    return h.span(".unseen")[content]
