"""Uses a window at random, knowing only what the running program says about itself.

It never prints or follows a link, and it names no file outside its home. So it reads the widgets
before each move, chooses by name in a menu, and only answers or dismisses a file dialog.
"""

import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

from accessible import Box, Widget, find_owner, read_tree
from bus import Call
from desktop import Desktop
from mazelens import CONTROLS, Mazelens
from program import APP_ID, APP_PATH, Point

# In every language, as it may change that. The emoji chooser is GTK's, and takes seconds to load.
FORBIDDEN = re.compile(r"\bprint|打印|列印|emoji|表情|[绘繪顏]文字", re.IGNORECASE)
# GTK 4.8 does not say that a label holds a link, so the About window is known by its rows.
HAS_LINKS = re.compile(r"^(Legal|Website|法律.*)$")
BOOKMARK = "Monkey"
FILE_DIALOG = re.compile(f"^(GtkFileChooserWidget|Home|{BOOKMARK})$")

# There is no P, which prints, and no D or I, which open GTK's inspector.
LETTERS = list("abcefghjklmnoqrstuvwxyz0123456789")
# Another developer's tool: libadwaita 1.7 squeezes the window into a phone, below its least size.
ADAPTIVE_PREVIEW = "ctrl+shift+m"
ARROWS = "Up Down Left Right Home End Prior Next".split()
KEYS = "Return space Escape Delete BackSpace period comma plus minus bracketleft bracketright"
FUNCTION_KEYS = [f"F{number}" for number in range(1, 13)]
# GTK shows a button pressed for this long before a key takes effect, which may open a menu.
KEY_PRESS_SECONDS = 0.3
TEXTS = ["", "0", "7", "-1", "1e9", "2.5", "abc", "<b>&amp;%s", "迷宫"]

# The stock configuration has menus and keys that start other programs.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse><context name="Client"><mousebind button="Left" action="Press">
    <action name="Focus"/><action name="Raise"/>
  </mousebind></context></mouse>
</openbox_config>
"""


class BareDesktop(Desktop):
    def _start_display(self) -> None:
        config = self._folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        self.openbox_options = ("--config-file", str(config))
        super()._start_display()


def holds(window: Widget, name: re.Pattern[str]) -> bool:
    return any(name.search(widget.name) for widget in window.walk())


def is_forbidden(widget: Widget) -> bool:
    return widget.role == "link" or bool(FORBIDDEN.search(widget.name))


class Monkey:
    def __init__(self, seed: int, home: Path, files: list[Path], words: list[str]) -> None:
        """It opens the files, and gives the words to actions that take a string."""
        self.moves: list[str] = []
        self._random = random.Random(seed)
        self._home, self._files = home, files
        self._words = words + [file.as_uri() for file in files]
        self._states: defaultdict[str, list[Any]] = defaultdict(list)
        self._uses: Counter[str] = Counter()
        for version in ("3.0", "4.0"):
            bookmarks = home / f".config/gtk-{version}/bookmarks"
            bookmarks.parent.mkdir(parents=True, exist_ok=True)
            bookmarks.write_text(f"{(home / '.config').as_uri()} {BOOKMARK}\n")

    def move(self, app: Mazelens) -> None:
        """Returns without a move if the program has ended."""
        self._look(app, lambda window: self._choose_move(window)(window))

    def _look(self, app: Mazelens, then: Callable[[Widget], None]) -> None:
        self._app, self._desktop = app, app.desktop
        try:
            then(app.wait_for(self._front_window, "a window that takes the keyboard"))
        except GLib.Error as error:
            # A widget may go, and the program restart, at any moment. It may not fall silent.
            assert not error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.TIMED_OUT), "It hangs"
        except AssertionError:
            if app.process.poll() is None:
                raise

    def log_out(self, app: Mazelens) -> None:
        """A program that is restarting cannot yet catch the signal, so first it must be up."""
        self._look(app, lambda _: app.process.terminate())
        app.wait_for_clean_exit()

    def _front_window(self) -> Widget | None:
        bus, pid = self._desktop.bus, self._app.process.pid
        title = self._app.title()
        assert not FORBIDDEN.search(title), f"The monkey reached {title!r}"
        self._id = self._desktop.xdotool("getactivewindow")
        if not self._id:  # It was minimized.
            for window in self._desktop.xdotool("search", "--pid", pid, "--name", " – ").split():
                self._desktop.xdotool("windowactivate", window)
        owner = find_owner(bus, pid)
        self._windows = read_tree(bus, owner).children if owner and self._id else []
        named = [window for window in self._windows if window.name == title]
        # Where the title does not tell them apart, what any of them shows must count.
        candidates = named or self._windows
        return Widget(bus, "", "", title, "window", candidates) if candidates else None

    def _choose_move(self, window: Widget) -> Callable[[Widget], None]:
        if holds(window, FILE_DIALOG):
            return self._random.choice([self._name_a_file, self._name_a_file, self._dismiss])
        if holds(window, HAS_LINKS):
            return self._dismiss
        if any(widget.role == "menu" for widget in window.walk()):
            return self._random.choice([self._use_menu] * 4 + [self._dismiss])
        weights = {self._press_key: 5, self._move_focus: 2, self._click: 5, self._drag: 2}
        weights |= {self._scroll: 1, self._set_value: 2, self._resize: 1}
        # A dialog keeps a person from the actions of the window below it.
        if len(self._windows) > len(self._window_paths()):
            weights |= {self._answer: 5, self._dismiss: 2}
        else:
            weights |= {self._activate: 18}
        return self._random.choices(list(weights), list(weights.values()))[0]

    # Actions

    def _window_paths(self) -> list[str]:
        method = "org.freedesktop.DBus.Introspectable.Introspect"
        xml = self._desktop.bus.call(Call(APP_ID, APP_PATH + "/window", method))
        return [f"{APP_PATH}/window/{n}" for n in sorted(re.findall(r'node name="(\d+)"', xml))]

    def _activate(self, _: Widget) -> None:
        bus, offered = self._desktop.bus, []
        for path in (APP_PATH, *self._window_paths()):
            actions = bus.call(Call(APP_ID, path, "org.gtk.Actions.DescribeAll"))
            for name, (enabled, signature, state) in sorted(actions.items()):
                self._states[name] += [value for value in state if value not in self._states[name]]
                if enabled and not FORBIDDEN.search(name):
                    offered.append((path, name, signature))
        # An action that is seldom enabled would otherwise seldom be tried.
        weights = [1 / (1 + self._uses[name]) ** 2 for _, name, _ in offered]
        ((path, name, signature),) = self._random.choices(offered, weights)
        self._uses[name] += 1
        values = [GLib.Variant(signature, self._parameter(name, signature))] if signature else []
        self._note("activate", path.removeprefix(APP_PATH) or "app", name, *values)
        bus.call(Call(APP_ID, path, "org.gtk.Actions.Activate", "sava{sv}", (name, values, {})))

    def _parameter(self, action: str, signature: str) -> Any:
        """D-Bus does not say what states an action allows, so it gets those that it has had."""
        return self._random.choice(self._states[action] or self._values_of(signature))

    def _values_of(self, signature: str) -> list[Any]:
        if signature.startswith("("):
            parts = GLib.Variant.split_signature(signature)
            return [tuple(self._random.choice(self._values_of(part)) for part in parts)]
        values: dict[str, list[Any]] = {"s": self._words, "b": [False, True], "d": [0.0, 0.5, 2.0]}
        return values.get(signature, [0, 1, 2, 3, 9])

    # Widgets

    def _pick(self, window: Widget, roles: set[str]) -> Widget | None:
        """One that is on show."""
        widgets = [widget for widget in window.walk() if widget.role in roles]
        self._random.shuffle(widgets)
        allowed = (widget for widget in widgets if not any(map(is_forbidden, widget.walk())))
        return next((w for w in allowed if w.box().width > 0 and w.has_state("sensitive")), None)

    def _press(self, widget: Widget | None) -> None:
        if not widget:
            return self._keys("Escape")
        self._note("press", widget.role, repr(widget.name))
        widget.press()
        time.sleep(KEY_PRESS_SECONDS)

    def _use_menu(self, window: Widget) -> None:
        items = [widget for widget in window.walk() if widget.role == "menu item" and widget.name]
        items = [item for item in items if not is_forbidden(item)]
        self._press(self._random.choice(items) if items else None)

    def _answer(self, window: Widget) -> None:
        self._press(self._pick(window, {"button"}))

    def _dismiss(self, _: Widget) -> None:
        self._keys("Escape")

    def _name_a_file(self, window: Widget) -> None:
        """The dialog may refuse it, and is then still there for the next move."""
        new = self._home / f"new{self._random.choice(['', '.maze', '.png', '.pdf', '.txt'])}"
        path = self._random.choice([*self._files, new, new])
        self._keys("ctrl+l")
        entries = (widget for widget in self._app_widgets() if widget.role == "text box")
        if entry := next((entry for entry in entries if entry.has_state("focused")), None):
            self._note("name", path.name, "in", repr(window.name))
            entry.set_text(str(path))
            time.sleep(KEY_PRESS_SECONDS)  # It ignores an answer while it loads the folder.
            self._keys("Return")

    def _app_widgets(self) -> list[Widget]:
        window = self._front_window()
        return list(window.walk()) if window else []

    def _set_value(self, window: Widget) -> None:
        widget = self._pick(window, {"slider", "spin button", "text box"})
        if widget and widget.role == "text box":
            text = self._random.choice(TEXTS)
            self._note("set", repr(widget.name), "to", repr(text))
            widget.set_text(text)
        elif widget:
            low, high = widget.value_range()
            value = low + min(high - low, 200) * self._random.choice([0, 1, self._random.random()])
            self._note("set", repr(widget.name), "to", value)
            widget.set_value(value)

    # Keys

    def _keys(self, key: str) -> None:
        self._note("key", key)
        self._desktop.xdotool("key", key)
        if key.endswith(("Return", "space")) or key.startswith("alt+"):
            time.sleep(KEY_PRESS_SECONDS)

    def _press_key(self, window: Widget) -> None:
        modifiers, keys = self._random.choice(
            [
                (["", "", "shift+", "ctrl+"], ARROWS),
                (["", "", "shift+"], KEYS.split()),
                (["", "ctrl+", "ctrl+", "ctrl+shift+", "alt+"], LETTERS),
                (["", "shift+"], FUNCTION_KEYS),
            ]
        )
        focused = (w for w in window.walk() if is_forbidden(w) and w.has_state("focused"))
        key = self._random.choice(modifiers) + self._random.choice(keys)
        self._keys("Tab" if any(focused) or key == ADAPTIVE_PREVIEW else key)

    def _move_focus(self, _: Widget) -> None:
        key, count = self._random.choice(["Tab", "shift+Tab"]), self._random.randint(1, 8)
        self._note("key", key, count, "times")
        self._desktop.xdotool("key", *[key] * count)

    # Pointer

    def _aim(self, window: Widget, roles: set[str]) -> tuple[str, Point] | None:
        """A point on such a widget, in words and on the screen."""
        widget = self._pick(window, roles)
        shell = self._desktop.xdotool("getwindowgeometry", "--shell", self._id)
        frame = {key: int(value) for key, value in re.findall(r"(\w+)=(-?\d+)", shell)}
        if not widget or not frame:
            return None
        box = widget.box()
        x, y = box.x + self._random.random() * box.width, box.y + self._random.random() * box.height

        def covers(box: Box) -> bool:
            return box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height

        if not covers(Box(0, 0, frame["WIDTH"], frame["HEIGHT"])):
            return None
        if any(covers(other.box()) for other in window.walk() if is_forbidden(other)):
            return None
        words = f"{widget.role} {widget.name!r} at {x:.0f},{y:.0f}"
        return words, (frame["X"] + x, frame["Y"] + y)

    def _point_at(self, window: Widget, roles: set[str], verb: str) -> Point | None:
        if not (aim := self._aim(window, roles)):
            return None
        self._note(verb, aim[0])
        self._app.point_at(aim[1])
        return aim[1]

    def _click(self, window: Widget) -> None:
        button = self._random.choice([1, 1, 1, 1, 2, 3])
        roles = self._random.choice([CONTROLS, CONTROLS, {"image"}, {"label", "list item"}])
        if self._point_at(window, roles, f"click {button} on"):
            self._desktop.xdotool("click", "--delay", 20, button)

    def _scroll(self, window: Widget) -> None:
        button, modifier = self._random.randint(4, 7), self._random.choice(["ctrl", "shift"])
        held = [modifier] if self._random.random() < 0.5 else []
        if self._point_at(window, CONTROLS, " ".join(["scroll", *held, f"{button} on"])):
            command = ["click", "--repeat", "4", "--delay", "10", str(button)]
            self._desktop.xdotool(
                *(["keydown", *held, *command, "keyup", *held] if held else command)
            )

    def _drag(self, window: Widget) -> None:
        button = self._random.choice([1, 1, 1, 2])
        across, down = (self._random.randint(-300, 300) for _ in range(2))
        verb = f"drag {button} by {across},{down} from"
        if start := self._point_at(window, {"image", "slider", "separator"}, verb):
            with self._app.button_down(button):
                for part in (0.5, 1):
                    x, y = start[0] + part * across, start[1] + part * down
                    self._app.point_at((max(x, 0), max(y, 0)))
            # That may have moved the window, and GTK 4.8 fails on a popup that is off the screen.
            self._desktop.xdotool("windowmove", self._id, 0, 0)

    def _resize(self, _: Widget) -> None:
        size = self._random.randint(300, 1366), self._random.randint(250, 768)
        self._note("resize to", *size)
        self._desktop.xdotool("windowmove", self._id, 0, 0, "windowsize", self._id, *size)

    def _note(self, *words: object) -> None:
        self.moves.append(" ".join(map(str, words)))


class Sketcher(Monkey):
    """Mostly edits a graph or a puzzle, with bursts of keys and strokes between a few places."""

    KINDS = ("Graph", "Puzzle")
    BURST = "n n e a s g h 3 0 x Return Tab Escape Delete F2 period Left Right Up Down".split()
    BURST += "ctrl+Right ctrl+Down shift+Up ctrl+z ctrl+y ctrl+l ctrl+1 ctrl+2 ctrl+3".split()

    def _choose_move(self, window: Widget) -> Callable[[Widget], None]:
        is_covered = len(self._windows) > 1 or any(w.role == "menu" for w in window.walk())
        if is_covered or self._random.random() < 0.25:
            return super()._choose_move(window)
        return self._random.choice([self._sketch_by_keys, self._sketch_by_pointer])

    def _find_canvas(self, window: Widget) -> Box | None:
        canvas = next(
            (w for w in window.walk() if w.role == "image" and w.name in self.KINDS), None
        )
        return self._app.screen_box(canvas) if canvas else None

    def _sketch_by_keys(self, window: Widget) -> None:
        if not self._find_canvas(window):
            return self._keys("ctrl+z")
        # After F6 none of these can leave the canvas and its field, but a Tab, which is last.
        keys = self._random.choices(self.BURST, k=6)
        keys = ["F6", *keys[: keys.index("Tab") + 1]] if "Tab" in keys else ["F6", *keys]
        self._note("keys", *keys)
        self._desktop.xdotool("key", *keys)

    def _sketch_by_pointer(self, window: Widget) -> None:
        if not (box := self._find_canvas(window)):
            return self._keys("ctrl+z")
        for _ in range(3):
            places = [
                (self._random.randint(1, 3) / 4, self._random.randint(1, 2) / 3) for _ in "ab"
            ]
            self._note("drag", *places)
            start, end = ((box.x + x * box.width, box.y + y * box.height) for x, y in places)
            self._app.drag(start, end)
