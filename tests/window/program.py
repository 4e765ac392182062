"""A GTK program on a private desktop, worked through its actions, widgets, keys and pointer.

Whatever reads the window waits for what it expects, and fails at once if the program has died.
"""

import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import GLib

from accessible import Box, Widget, find_owner, read_tree
from bus import Call
from desktop import Desktop, stop
from locales import locale_environment
from waiting import PATIENCE, wait_for

T = TypeVar("T")
Point = tuple[float, float]
Name = str | re.Pattern[str]

APP_ID = "io.github.mazelens.Mazelens"
APP_PATH = "/" + APP_ID.replace(".", "/")
FRAME_SECONDS = 1 / 60
FRAMES_OF_A_CLICK = 4
VARIANT_TYPES = {str: "s", bool: "b", int: "i", float: "d"}
ENVIRONMENT = {
    "G_DEBUG": "fatal-warnings",
    "GDK_BACKEND": "x11",
    "GSK_RENDERER": "cairo",
    "GSETTINGS_BACKEND": "keyfile",
    "GIO_USE_VFS": "local",
    "GTK_USE_PORTAL": "0",
    "GTK_PRINT_BACKENDS": "file",
    "ADW_DISABLE_PORTAL": "1",
    # GTK and Fontconfig leak a little themselves, and without frame pointers in GLib those leaks
    # cannot be told from ours. The tests of the layers below the window do check for leaks.
    "LSAN_OPTIONS": "detect_leaks=0",
}


def furnish(home: Path) -> None:
    (home / ".local/share").mkdir(parents=True, exist_ok=True)
    gtk = home / ".config/gtk-4.0"
    gtk.mkdir(parents=True, exist_ok=True)
    settings = ["[Settings]", "gtk-enable-animations=false", "gtk-font-name=Cantarell 11"]
    settings.append("gtk-print-backends=file")  # No test can reach a printer.
    (gtk / "settings.ini").write_text("\n".join(settings))
    # Versions of GTK disagree on whether a widget's position counts the window's frame.
    (gtk / "gtk.css").write_text("window.solid-csd { padding: 0; border: none; box-shadow: none; }")


def matches(name: Name, text: str) -> bool:
    """A string must be the whole text. A pattern may be found anywhere in it."""
    return text == name if isinstance(name, str) else bool(name.search(text))


class Program:
    def __init__(self, desktop: Desktop, command: Sequence[str | Path], home: Path, language: str):
        self.desktop = desktop
        furnish(home)
        environment = desktop.environment | ENVIRONMENT | locale_environment(language)
        environment["HOME"] = str(home)
        self._output = tempfile.TemporaryFile("a+b")
        self.process = subprocess.Popen(
            command, cwd=home, env=environment, stdout=self._output, stderr=subprocess.STDOUT
        )
        self._owner = APP_ID  # Until its own name is known.
        self.exited_cleanly = False
        self._key_events = 0  # That it may not have handled yet.

    # Life

    def wait_until_shown(self) -> None:
        bus, pid = self.desktop.bus, self.process.pid
        self._owner = self.wait_for(lambda: find_owner(bus, pid), "the program to start")
        self.wait_for(lambda: self.title() and self.tree().children, "a window")

    def wait_for(self, probe: Callable[[], T | None], what: str) -> T:
        def probe_while_alive() -> T | None:
            status = self.process.poll()
            assert status is None, f"Exit status {status} while waiting for {what}"
            return probe()

        return wait_for(probe_while_alive, what)

    def wait_for_clean_exit(self) -> None:
        """A warning, a crash or a sanitizer's report all give another status than 0."""
        status = self.process.wait(PATIENCE)
        assert status == 0, f"Exit status {status}"
        self.exited_cleanly = True

    def output(self) -> str:
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    def kill(self) -> None:
        stop(self.process)
        self._output.close()

    # Actions: "app.quit" is the application's, and a bare name is the first window's.

    def activate(self, action: str, parameter: str | bool | int | float | None = None) -> None:
        self.wait_for(lambda: self.is_enabled(action), f"the action {action} to be enabled")
        # An action could overtake keys. Each call takes a turn of the main loop, as each key does.
        for _ in range(self._key_events):
            self.is_enabled(action)
        self._key_events = 0
        values = []
        if parameter is not None:
            values.append(GLib.Variant(VARIANT_TYPES[type(parameter)], parameter))
        self._call_action(action, "Activate", "ava{sv}", values, {})

    def is_enabled(self, action: str) -> bool:
        return self._call_action(action, "Describe")[0]

    def state(self, action: str) -> Any:
        return self._call_action(action, "Describe")[2][0]

    def _call_action(self, action: str, method: str, signature: str = "", *more: Any) -> Any:
        name = action.removeprefix("app.")
        path = APP_PATH if name != action else APP_PATH + "/window/1"
        call = Call(APP_ID, path, f"org.gtk.Actions.{method}", "s" + signature, (name, *more))
        return self.desktop.bus.call(call)

    # Widgets

    def tree(self) -> Widget:
        return read_tree(self.desktop.bus, self._owner)

    def _widgets(self) -> list[Widget]:
        """Those of a dialog come before those of the window that it covers."""
        return [widget for window in reversed(self.tree().children) for widget in window.walk()]

    def find_now(self, name: Name | None = None, role: Name | None = None) -> Widget | None:
        for widget in self._widgets():
            if name is None or matches(name, widget.name):
                if role is None or matches(role, widget.role):
                    return widget
        return None

    def find(self, name: Name | None = None, role: Name | None = None) -> Widget:
        return self.wait_for(lambda: self.find_now(name, role), f"{role or 'widget'} {name!r}")

    def wait_until_gone(self, name: Name) -> None:
        self.wait_for(lambda: not self.find_now(name), f"{name!r} to go")

    def _find_button(self, name: Name) -> Widget:
        """The button with this name, or with this label on it."""

        def bearers(widgets: Iterable[Widget]) -> Iterator[Widget]:
            buttons = (widget for widget in widgets if "button" in widget.role)
            return (b for b in buttons if any(matches(name, w.name) for w in b.walk()))

        def button() -> Widget | None:
            """A menu button holds the button that is pressed, and those of its popover."""
            outer = next(bearers(self._widgets()), None)
            return list(bearers(outer.walk()))[-1] if outer else None

        return self.wait_for(button, f"the button {name!r}")

    def press(self, name: Name) -> None:
        assert self._find_button(name).press(), f"{name!r} is disabled"

    def press_when_enabled(self, name: Name) -> None:
        self.wait_for(lambda: self._find_button(name).press(), f"{name!r} to be enabled")

    def submit(self, form: str, button: str) -> None:
        """Presses a button of the window that has this title, and waits until that has gone."""
        self.wait_for(lambda: self.title() == form, f"the form {form!r}")
        window = self._active_window()
        self.press_when_enabled(button)
        self.wait_for(lambda: self._active_window() != window, f"the form {form!r} to close")

    def title(self) -> str:
        """Of the window that has the keyboard."""
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    # Keys and pointer

    def _active_window(self) -> str:
        """There is none for a moment after a dialog closes."""
        return self.wait_for(lambda: self.desktop.xdotool("getactivewindow"), "an active window")

    def keys(self, *keys: str) -> None:
        """Presses each in turn, such as "ctrl+z" or "space"."""
        self._active_window()
        self.desktop.xdotool("key", *keys)
        self._key_events += sum(2 * len(key.split("+")) for key in keys)

    def screen_box(self, widget: Widget) -> Box:
        """Where a widget of the active window is on the screen."""
        shell = self.desktop.xdotool("getwindowgeometry", "--shell", self._active_window())
        window = {key: int(value) for key, value in re.findall(r"(\w+)=(-?\d+)", shell)}
        box = widget.box()
        return box._replace(x=window["X"] + box.x, y=window["Y"] + box.y)

    def point_at(self, point: Point) -> None:
        self.desktop.xdotool("mousemove", round(point[0]), round(point[1]))

    def click(self, widget: Widget, down: float | None = None) -> None:
        """In its middle, or so many pixels below its top."""
        box = self.screen_box(widget)
        self.point_at((box.x + box.width / 2, box.y + (down or box.height / 2)))
        self.click_here()

    def click_here(self) -> None:
        """GTK drops a click whose button is already up when it lays out the frame of the press."""
        with self.button_down():
            for _ in range(FRAMES_OF_A_CLICK):
                time.sleep(FRAME_SECONDS)
                self.is_enabled("app.quit")  # It answers between frames.

    @contextmanager
    def button_down(self, button: int = 1) -> Iterator[None]:
        self.desktop.xdotool("mousedown", button)
        try:
            yield
        finally:
            self.desktop.xdotool("mouseup", button)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        self.point_at(start)
        with self.button_down(button):
            self.point_at(end)

    def choose(self, row: str, place: int) -> None:
        """Picks from the list of the row that has this title, counting from 0."""
        label = self.find(row, "label")
        self.wait_for(lambda: label.box().width, f"the row {row!r}")
        before = len(self._widgets())
        self.click(label)
        self.wait_for(lambda: len(self._widgets()) > before, "the list")
        self.keys("Home", *["Down"] * place, "Return")

    def choose_file(self, dialog: str, path: Path) -> None:
        """Answers the Open or Save dialog that has this title."""
        self.wait_for(lambda: self.title() == dialog, f"the dialog {dialog!r}")
        window = self.find(dialog, re.compile("dialog|widget"))
        accept = [widget for widget in window.walk() if widget.role == "button"][-1]
        self.keys("ctrl+l")

        def focused_entry() -> Widget | None:
            entries = (widget for widget in self.tree().walk() if widget.role == "text box")
            return next((entry for entry in entries if entry.has_state("focused")), None)

        def answered() -> bool:
            """The dialog ignores an answer while it loads a folder, and gives no sign of that."""
            with suppress(GLib.Error):  # It may close at any moment.
                if entry.text() != str(path):
                    entry.set_text(str(path))  # Typing would race with its completion.
                else:
                    accept.press()
            return self.title() != dialog

        entry = self.wait_for(focused_entry, "the file name entry")
        self.wait_for(answered, f"the dialog {dialog!r} to close")
