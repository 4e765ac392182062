"""A build's window, known only by its actions, its schema and the files that it writes."""

import configparser
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gi.repository import Gio

from desktop import Desktop
from program import APP_ID, APP_PATH, Program

DRAFTS = ".local/share/mazelens/drafts"
SETTINGS = ".config/glib-2.0/settings/keyfile"
# What the window wrote is kept byte for byte, but for this in place of the home folder.
HOME = "@HOME@"
ORIGINAL = "original.maze"
PROBE_ACTION = "app.list-shortcuts"


@contextmanager
def launch(desktop: Desktop, build: Path, home: Path, *files: Path) -> Iterator[Program]:
    """Ends as at a logout, which asks no question and keeps any draft."""
    probe = Path(os.environ["G_TEST_BUILDDIR"], "released")
    command: list[str | Path] = ["env", f"GIO_EXTRA_MODULES={probe}", build / "src/ui/mazelens"]
    app = Program(desktop, [*command, *files], home, "en_US")
    try:
        app.wait_until_shown()
        yield app
        app.process.terminate()
        app.wait_for_clean_exit()
    finally:
        app.kill()


def set_date(path: Path) -> None:
    """A draft knows its file by size and date, and Git keeps no dates."""
    os.utime(path, (1_700_000_000, 1_700_000_000))


def actions(app: Program) -> dict[str, str]:
    """The types of each action's parameter and state."""
    # Not the desktop's own connection, whose replies come unpacked and so without their types.
    flags = Gio.DBusConnectionFlags
    connection = Gio.DBusConnection.new_for_address_sync(
        app.desktop.environment["DBUS_SESSION_BUS_ADDRESS"],
        flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
    )
    found = {}
    for prefix, path in (("app", APP_PATH), ("win", APP_PATH + "/window/1")):
        method = (APP_ID, path, "org.gtk.Actions", "DescribeAll")
        reply = connection.call_sync(*method, None, None, Gio.DBusCallFlags.NONE, -1)
        group = reply.get_child_value(0)
        for name, (_, parameter, states) in group.unpack().items():
            state = "none"
            if states:
                boxed = group.lookup_value(name).get_child_value(2).get_child_value(0)
                state = boxed.get_variant().get_type_string()
            found[f"{prefix}.{name}"] = f"parameter {parameter or 'none'}, state {state}"
    connection.close_sync()
    del found[PROBE_ACTION]
    return dict(sorted(found.items()))


def shortcuts(app: Program) -> dict[str, str]:
    """What each key activates."""
    app.activate(PROBE_ACTION)
    found: dict[str, set[str]] = {}
    for keys, action in app.state(PROBE_ACTION):
        if action.startswith(("app.", "win.")):
            for key in keys.split("|"):
                found.setdefault(key, set()).add(action)
    return {key: " ".join(sorted(names)) for key, names in sorted(found.items())}


def schema(build: Path) -> Any:
    source = Gio.SettingsSchemaSource.new_from_directory(str(build / "data"), None, False)
    return source.lookup(APP_ID, False)


def read_settings(text: str) -> dict[str, str]:
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(text)
    return dict(parser[APP_PATH[1:]])
