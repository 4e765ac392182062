"""Method calls on a private D-Bus."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

import gi
from gi.repository import Gio, GLib

from waiting import PATIENCE

gi.require_version("Json", "1.0")
from gi.repository import Json  # noqa: E402


class Call(NamedTuple):
    name: str
    path: str
    method: str  # With its interface in front.
    signature: str = ""
    arguments: tuple[Any, ...] = ()


def property_call(name: str, path: str, interface: str, key: str) -> Call:
    return Call(name, path, "org.freedesktop.DBus.Properties.Get", "ss", (interface, key))


def unpack(reply: GLib.Variant) -> list[Any]:
    """Structures become lists. PyGObject's own unpack() is too slow for a window's widgets."""
    return json.loads(Json.gvariant_serialize_data(reply)[0])


class Bus:
    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def close(self) -> None:
        self._connection.close_sync(None)

    def call(self, call: Call) -> Any:
        """The first value of the reply, if it has one."""
        (reply,) = self.call_all([call])
        if isinstance(reply, GLib.Error):
            raise reply
        return reply

    def call_all(self, calls: list[Call]) -> list[Any]:
        """The first value of each reply, or its GLib.Error.

        All are sent before any is awaited, so a busy program answers them in one turn of its loop.
        """
        replies: dict[int, Any] = {}

        def finish(connection: Any, result: Any, index: int) -> None:
            try:
                replies[index] = next(iter(unpack(connection.call_finish(result))), None)
            except GLib.Error as error:
                replies[index] = error

        for index, call in enumerate(calls):
            interface, _, method = call.method.rpartition(".")
            arguments = (
                GLib.Variant(f"({call.signature})", call.arguments) if call.arguments else None
            )
            self._connection.call(
                *(call.name, call.path, interface, method, arguments),
                *(None, Gio.DBusCallFlags.NONE, int(PATIENCE * 1000), None, finish, index),
            )
        while len(replies) < len(calls):
            GLib.MainContext.default().iteration(True)
        return [replies[index] for index in range(len(calls))]

    def listen(self, name: str, signal: str, heard: Callable[[str], None]) -> None:
        """Passes on the path of each such signal, before any reply that was sent after it."""
        interface, _, member = signal.rpartition(".")
        self._connection.signal_subscribe(
            *(name, interface, member, None, None, Gio.DBusSignalFlags.NONE),
            lambda _connection, _sender, path, *_: heard(path),
        )

    def process_of(self, name: str) -> int | None:
        method = "org.freedesktop.DBus.GetConnectionUnixProcessID"
        (reply,) = self.call_all([Call("org.freedesktop.DBus", "/", method, "s", (name,))])
        return None if isinstance(reply, GLib.Error) else reply
