"""Widgets as a screen reader sees them, over AT-SPI.

This speaks the protocol itself: libatspi serves one bus in a process, and its cache goes stale.
"""

import functools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gi.repository import GLib

from bus import Bus, Call, property_call

Reference = list[str]  # A bus name and a path.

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


@dataclass
class Item:
    """A widget in a program's own list of them."""

    name: str
    child_count: int
    claimants: list[Reference]  # Those that name it as their parent, in their order.


def read_items(bus: Bus, owner: str) -> dict[str, Item]:
    """By path, all the widgets that anyone has yet asked about, in one call."""
    (rows,) = bus.call_all([Call(owner, "/org/a11y/atspi/cache", ATSPI + "Cache.GetItems")])
    if isinstance(rows, GLib.Error):
        return {}
    items = {row[0][1]: Item(row[6], row[4], []) for row in rows if row[0][1] != ROOT}
    for reference, _, (_, parent), *_ in sorted(rows, key=lambda row: row[3]):
        if parent in items:
            items[parent].claimants.append(reference)
    return items


class TreeReader:
    """Three calls for each widget would be most of a test's time, so it asks only what is new.

    The list of items gives the names. It cannot give the tree, as it lacks new widgets and holds
    hidden ones. So a widget's children are kept until the list or a signal shows a change in them.
    """

    def __init__(self, bus: Bus, owner: str) -> None:
        self._bus, self._owner = bus, owner
        self._roles: dict[str, str] = {}
        self._children: dict[str, list[Reference]] = {}
        self._changed: set[str] = set()
        bus.listen(owner, ATSPI + "Event.Object.ChildrenChanged", self._changed.add)
        # A newer GTK sends no signal until someone has asked for it.
        registry = ATSPI + "Registry", "/org/a11y/atspi/registry", ATSPI + "Registry.RegisterEvent"
        bus.call(Call(*registry, "sass", ("object:children-changed", [], "")))

    def read(self) -> Widget:
        items = read_items(self._bus, self._owner)
        root = Widget(self._bus, self._owner, ROOT)
        level = [root]
        while level:
            calls = [self._questions(widget.path, items.get(widget.path)) for widget in level]
            replies = iter(self._bus.call_all([call for some in calls for call in some.values()]))
            for widget, questions in zip(level, calls):
                answers = dict(zip(questions, replies))
                # An error means that the widget went away after its parent listed it.
                if not any(isinstance(answer, GLib.Error) for answer in answers.values()):
                    self._fill(widget, items, answers)
            level = [child for widget in level for child in widget.children]
        return root

    def _questions(self, path: str, item: Item | None) -> dict[str, Call]:
        questions = {}
        if not item:
            questions["name"] = property_call(self._owner, path, ATSPI + "Accessible", "Name")
        if path not in self._roles:
            questions["role"] = Call(self._owner, path, ATSPI + "Accessible.GetRoleName")
        children = self._children.get(path, [])
        listed = item and (item.claimants, item.child_count) == (children, len(children))
        if path in self._changed or not listed:
            self._changed.discard(path)
            questions["children"] = Call(self._owner, path, ATSPI + "Accessible.GetChildren")
        return questions

    def _fill(self, widget: Widget, items: dict[str, Item], answers: dict[str, Any]) -> None:
        path = widget.path
        widget.name = answers["name"] if "name" in answers else items[path].name
        widget.role = self._roles.setdefault(path, answers.get("role", ""))
        if "children" in answers:
            self._children[path] = answers["children"]
        children = self._children.get(path, [])
        widget.children = [Widget(self._bus, owner, child) for owner, child in children]
        if widget.role == "menu item" and not widget.name:  # As all are on GTK 4.22.
            with suppress(GLib.Error):
                widget.name = widget.label()


reader_of = functools.cache(TreeReader)


def read_tree(bus: Bus, owner: str) -> Widget:
    """All that a program shows. The children of the result are its windows."""
    return reader_of(bus, owner).read()
