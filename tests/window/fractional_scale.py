"""Stands between a program and a Wayland compositor, and tells the program its true scale.

Sway before 1.9 shows a fractional scale but lacks wp_fractional_scale_v1, so a program draws at
the next whole one and Sway shrinks that. This answers for the protocol, and passes all else on.
"""

import os
import selectors
import socket
import struct
import threading
from collections.abc import Callable
from contextlib import suppress

# From an object, an opcode and arguments to other messages, or to None to leave it as it is.
Rewrite = Callable[[int, int, bytes], bytes | None]

INTERFACE = b"wp_fractional_scale_manager_v1\0"
STAND_IN = b"wl_compositor\0"
GLOBAL_NAME = 0xFFFF
DISPLAY, GET_REGISTRY = 1, 1
GLOBAL = BIND = PREFERRED_SCALE = 0
GET_FRACTIONAL_SCALE = CREATE_REGION = 1
SCALE_UNIT = 120
MOST_FILES = 28


def message(target: int, opcode: int, *arguments: int | bytes) -> bytes:
    body = b"".join(
        struct.pack("I", it) if isinstance(it, int) else struct.pack(f"I{len(it)}s0I", len(it), it)
        for it in arguments
    )
    return struct.pack("II", target, (8 + len(body)) << 16 | opcode) + body


class Link:
    """One program's connection.

    The compositor must see every object's number in use. So it is asked for a second compositor
    in place of the manager, and for a region in place of each scale.
    """

    def __init__(self, program: socket.socket, compositor: socket.socket, scale: float) -> None:
        self._program, self._compositor, self._scale = program, compositor, scale
        self._registries: set[int] = set()
        self._managers: set[int] = set()
        self._stand_in = 0
        self._unread = {program: b"", compositor: b""}

    def run(self) -> None:
        with self._program, self._compositor, selectors.DefaultSelector() as selector:
            selector.register(self._program, selectors.EVENT_READ, self._pass_requests)
            selector.register(self._compositor, selectors.EVENT_READ, self._pass_events)
            with suppress(ConnectionError):
                while all(key.data() for key, _ in selector.select()):
                    pass

    def _pass_requests(self) -> bool:
        return self._pass(self._program, self._compositor, self._request)

    def _pass_events(self) -> bool:
        return self._pass(self._compositor, self._program, self._event)

    def _pass(self, source: socket.socket, sink: socket.socket, rewrite: Rewrite) -> bool:
        """False once the source has hung up."""
        data, files, _, _ = socket.recv_fds(source, 1 << 16, MOST_FILES)
        unread, output = self._unread[source] + data, b""
        while len(unread) >= 8:
            target, word = struct.unpack_from("II", unread)
            if len(unread) < (size := word >> 16):
                break
            output += rewrite(target, word & 0xFFFF, unread[8:size]) or unread[:size]
            unread = unread[size:]
        self._unread[source] = unread
        sink.sendall(output[socket.send_fds(sink, [output], files) :])
        for file in files:
            os.close(file)
        return bool(data)

    def _request(self, target: int, opcode: int, body: bytes) -> bytes | None:
        words = memoryview(body).cast("I")
        if (target, opcode) == (DISPLAY, GET_REGISTRY):
            self._registries.add(words[0])
        elif target in self._registries and INTERFACE in body:
            self._managers.add(words[-1])
            return message(target, BIND, self._stand_in, STAND_IN, 1, words[-1])
        elif target in self._managers and opcode == GET_FRACTIONAL_SCALE:
            scale = round(self._scale * SCALE_UNIT)
            self._program.sendall(message(words[0], PREFERRED_SCALE, scale))
            return message(target, CREATE_REGION, words[0])
        return None

    def _event(self, target: int, opcode: int, body: bytes) -> bytes | None:
        if target not in self._registries or STAND_IN not in body:
            return None
        self._stand_in, *_, version = memoryview(body).cast("I")
        real = message(target, GLOBAL, self._stand_in, STAND_IN, version)
        return real + message(target, GLOBAL, GLOBAL_NAME, INTERFACE, 1)


class FractionalScaleProxy:
    def __init__(self, path: str, compositor_path: str, scale: float) -> None:
        self._listener = socket.create_server(path, family=socket.AF_UNIX)
        threading.Thread(target=self._accept, args=(compositor_path, scale), daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self, compositor_path: str, scale: float) -> None:
        with suppress(OSError):  # It was closed.
            while True:
                program, _ = self._listener.accept()
                compositor = socket.socket(socket.AF_UNIX)
                compositor.connect(compositor_path)
                threading.Thread(target=Link(program, compositor, scale).run, daemon=True).start()
