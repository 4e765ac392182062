"""Widgets as a screen reader sees them, over AT-SPI.

This speaks the protocol itself: libatspi serves one bus in a process, and its cache goes stale.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gi.repository import GLib

from bus import Bus, Call, property_call

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
LABELLED_BY = 2
STATE_BITS = {"checked": 4, "editable": 7, "focused": 12, "pressed": 20, "sensitive": 24}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass
class Widget:
    """The name, role and children are as they were when read. The methods ask afresh."""

    bus: Bus = field(repr=False)
    owner: str
    path: str
    name: str = ""
    role: str = ""
    children: list["Widget"] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def outline(self, depth: int = 0) -> str:
        """The tree as text, without the nameless boxes that only lay it out."""
        if not self.name and self.role in ("group", "generic"):
            return "".join(child.outline(depth) for child in self.children)
        below = "".join(child.outline(depth + 1) for child in self.children)
        return f"{'  ' * depth}{self.role} {self.name!r}\n{below}"

    def has_state(self, state: str) -> bool:
        return bool(self._call("Accessible.GetState")[0] >> STATE_BITS[state] & 1)

    def box(self) -> Box:
        return Box(*self._call("Component.GetExtents", "u", WINDOW_COORDINATES))

    def press(self) -> bool:
        """False if it is disabled."""
        return self._call("Action.DoAction", "i", 0)

    def description(self) -> str:
        return self._get("Accessible", "Description")

    def label(self) -> str:
        """The text of the labels that it points to, which is read out where it has no name."""
        targets = dict(self._call("Accessible.GetRelationSet")).get(LABELLED_BY, [])
        return " ".join(Widget(self.bus, *target).text() for target in targets)

    def text(self) -> str:
        return self._call("Text.GetText", "ii", 0, self._get("Text", "CharacterCount"))

    def set_text(self, text: str) -> None:
        self._call("EditableText.SetTextContents", "s", text)

    def value(self) -> float:
        return self._get("Value", "CurrentValue")

    def value_range(self) -> tuple[float, float]:
        return self._get("Value", "MinimumValue"), self._get("Value", "MaximumValue")

    def set_value(self, value: float) -> None:
        arguments = (ATSPI + "Value", "CurrentValue", GLib.Variant("d", value))
        method = "org.freedesktop.DBus.Properties.Set"
        self.bus.call(Call(self.owner, self.path, method, "ssv", arguments))

    def _call(self, method: str, signature: str = "", *arguments: Any) -> Any:
        return self.bus.call(Call(self.owner, self.path, ATSPI + method, signature, arguments))

    def _get(self, interface: str, key: str) -> Any:
        return self.bus.call(property_call(self.owner, self.path, ATSPI + interface, key))


def find_owner(bus: Bus, process: int) -> str | None:
    """The bus name under which a process offers its widgets, once it does."""
    programs = bus.call(Call(ATSPI + "Registry", ROOT, ATSPI + "Accessible.GetChildren"))
    return next((name for name, _ in programs if bus.process_of(name) == process), None)


def read_tree(bus: Bus, owner: str) -> Widget:
    """All that a program shows. The children of the result are its windows."""
    root = Widget(bus, owner, ROOT)
    level = [root]
    while level:
        calls = []
        for widget in level:
            calls += [
                property_call(owner, widget.path, ATSPI + "Accessible", "Name"),
                Call(owner, widget.path, ATSPI + "Accessible.GetRoleName"),
                Call(owner, widget.path, ATSPI + "Accessible.GetChildren"),
            ]
        replies = iter(bus.call_all(calls))
        for widget, *answers in zip(level, replies, replies, replies):
            # An error means that the widget went away after its parent listed it.
            if not any(isinstance(answer, GLib.Error) for answer in answers):
                widget.name, widget.role, children = answers
                widget.children = [Widget(bus, *child) for child in children]
            if widget.role == "menu item" and not widget.name:  # As all are on GTK 4.22.
                with suppress(GLib.Error):
                    widget.name = widget.label()
        level = [child for widget in level for child in widget.children]
    return root
