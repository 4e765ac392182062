"""The window tests' desktop and driver, adapted to a program inside Flatpak's sandbox."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gi.repository import GLib

from accessible import ATSPI, ROOT, Widget, read_tree
from bus import Bus, Call, property_call
from desktop import Desktop
from mazelens import Mazelens
from program import APP_ID


class TwoBuses(Bus):
    """Flatpak needs a separate bus for accessibility, where the plain desktop has one for all."""

    def __init__(self, session_address: str) -> None:
        self._session = Bus(session_address)
        address = self._session.call(
            Call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
        )
        super().__init__(address)

    def close(self) -> None:
        super().close()
        self._session.close()

    def call(self, call: Call) -> Any:
        return self._session.call(call) if call.name == APP_ID else super().call(call)


class PortalDesktop(Desktop):
    """Has the stock session bus, which starts the real portals on demand."""

    def _start(self) -> None:
        super()._start()
        del self.environment["AT_SPI_BUS_ADDRESS"]
        self.environment.update(
            FLATPAK_USER_DIR=os.environ["FLATPAK_USER_DIR"],
            XDG_RUNTIME_DIR=f"/run/user/{os.getuid()}",
            XDG_CURRENT_DESKTOP="GNOME",
            GIO_USE_VFS="local",
        )
        address = self._serve("env", "dbus-daemon", "--session", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        self.bus = TwoBuses(address)
        self._cleanups.callback(self.bus.close)


class SandboxedMazelens(Mazelens):
    def _tree_of(self, program: str) -> Widget:
        """By name, as a proxy hides the process, and a change of language restarts it."""
        bus = self.desktop.bus
        owners = bus.call(Call(ATSPI + "Registry", ROOT, ATSPI + "Accessible.GetChildren"))
        calls = [property_call(owner, ROOT, ATSPI + "Accessible", "Name") for owner, _ in owners]
        for (owner, _), name in zip(owners, bus.call_all(calls)):
            if isinstance(name, str) and program in name.lower():
                return read_tree(bus, owner)
        return Widget(bus, "", ROOT)

    def tree(self) -> Widget:
        return self._tree_of("mazelens")

    def wait_until_shown(self) -> None:
        self.wait_for(lambda: self.title() and self.tree().children, "a window")

    def choose_file(self, dialog: str, path: Path) -> None:
        """The dialog belongs to the portal, outside the sandbox."""
        self.wait_for(lambda: self.title() == dialog, f"the portal's dialog {dialog!r}")

        def find_entry() -> Widget | None:
            for widget in self._tree_of("portal").walk():
                if widget.role == "text" and widget.has_state("focused"):
                    return widget
            self.keys("ctrl+l")
            return None

        def answered() -> bool:
            with suppress(GLib.Error):  # It may close at any moment.
                if entry.text() != str(path):
                    entry.set_text(str(path))
                else:
                    accept.press()
            return self.title() != dialog

        entry = self.wait_for(find_entry, "the file name entry")
        buttons = (w for w in self._tree_of("portal").walk() if "button" in w.role)
        accept = next(w for w in buttons if re.fullmatch("Open|Save", w.name))
        self.wait_for(answered, f"the dialog {dialog!r} to close")
