"""Times a window's main loop from outside, by asking it one trivial question after another."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import NamedTuple

from gi.repository import Gio, GLib

from program import APP_ID, APP_PATH, Program

# Leaves the loop a moment for drawing and searching, which rank below answering.
PAUSE_SECONDS = 0.001
# A result is painted, and work that follows from it begins, after the job itself has ended.
AFTERMATH_SECONDS = 0.5


class Stall(NamedTuple):
    """In milliseconds. A long wait with little CPU time was a wait for a core, a lock or X."""

    wait: float
    cpu: float


class StallProbe:
    def __init__(self, program: Program) -> None:
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            program.desktop.environment["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )
        main_thread = program.process.pid
        self._schedstat = Path(f"/proc/{main_thread}/task/{main_thread}/schedstat")
        self.stalls: dict[str, Stall] = {}

    @contextmanager
    def watching(self, what: str) -> Iterator[None]:
        """Reading the widgets is itself work for the main loop, so do little of that inside."""
        done = Event()
        with ThreadPoolExecutor(1) as pool:
            longest = pool.submit(self._ask_until, done)
            try:
                yield
                time.sleep(AFTERMATH_SECONDS)
            finally:
                done.set()
        self.stalls[what] = stall = longest.result()
        print(f"{what:34} {stall.wait:6.1f} ms, {stall.cpu:6.1f} ms of CPU", flush=True)

    def _ask_until(self, done: Event) -> Stall:
        longest = Stall(0, 0)
        before = self._read_clocks()
        while not done.wait(PAUSE_SECONDS):
            self._connection.call_sync(
                *(APP_ID, APP_PATH, "org.gtk.Actions", "Describe", GLib.Variant("(s)", ("quit",))),
                *(None, Gio.DBusCallFlags.NONE, -1),
            )
            now = self._read_clocks()
            longest = Stall(
                max(longest.wait, now.wait - before.wait), max(longest.cpu, now.cpu - before.cpu)
            )
            before = now
        return longest

    def _read_clocks(self) -> Stall:
        return Stall(time.monotonic() * 1000, int(self._schedstat.read_text().split()[0]) / 1e6)
