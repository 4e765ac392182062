"""A private desktop: an X server, a window manager and a D-Bus with the accessibility registry.

Nothing in it touches the display, bus or home folder of whoever runs the tests.
"""

import mmap
import os
import struct
import subprocess
import tempfile
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from bus import Bus
from waiting import PATIENCE, wait_for

SCREEN = "1366x768x24"
INHERITED = (
    "GDK_PIXBUF_MODULE_FILE",
    "PATH",
    "XDG_DATA_DIRS",
    "LD_LIBRARY_PATH",
    "ASAN_OPTIONS",
    "UBSAN_OPTIONS",
    "G_SLICE",
)

# The stock session bus would also start portals and volume monitors, which print warnings.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>{address}</listen>
  <servicedir>/usr/share/dbus-1/accessibility-services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">50000</limit>
</busconfig>
"""


def stop(process: subprocess.Popen) -> None:
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop:
    openbox_options: tuple[str, ...] = ()

    def __init__(self) -> None:
        self._cleanups = ExitStack()
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._start()
            on_failure.pop_all()

    def close(self) -> None:
        self._cleanups.close()

    def xdotool(self, *arguments: object) -> str:
        """Its output, which is empty where it failed, as a query does when nothing matches."""
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        ).stdout.strip()

    def park_pointer(self) -> None:
        """Only if it is elsewhere, as an open popover would take the move for its own."""
        if not self.xdotool("getmouselocation").startswith("x:0 y:0 "):
            self.xdotool("mousemove", 0, 0)

    def row(self, y: int) -> list[tuple[int, int, int]]:
        """The red, green and blue of each pixel across the screen."""
        (row,) = self._read_screen(y, 1)
        return list(zip(row[0::3], row[1::3], row[2::3]))

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        """The red, green and blue at a point of the screen."""
        red, green, blue = self._read_screen(y, 1)[0][3 * x : 3 * x + 3]
        return red, green, blue

    def screenshot(self, path: Path) -> None:
        """Writes the whole screen as a PNG."""
        rows = self._read_screen()
        png = b"\x89PNG\r\n\x1a\n"
        for chunk in (
            b"IHDR" + struct.pack(">IIBBBBB", len(rows[0]) // 3, len(rows), 8, 2, 0, 0, 0),
            b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
            b"IEND",
        ):
            png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        path.write_bytes(png)

    def _read_screen(self, top: int = 0, count: int | None = None) -> list[bytearray]:
        """Rows of RGB bytes. Xvfb keeps its screen in a file of the XWD format."""
        with (self._folder / "Xvfb_screen0").open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">20I", data[:80])
        width, height, stride = header[4], header[5], header[12]
        start = header[0] + 12 * header[19]
        rows = []
        for y in range(top, top + (count or height)):
            bgrx = data[start + y * stride : start + y * stride + 4 * width]
            row = bytearray(3 * width)
            row[0::3], row[1::3], row[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
            rows.append(row)
        return rows

    def _start(self) -> None:
        folder = self._cleanups.enter_context(tempfile.TemporaryDirectory(prefix="mazelens-"))
        self._folder = Path(folder)
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.environment.update(HOME=folder, XDG_RUNTIME_DIR=folder, LANG="C.UTF-8")
        self._start_display()
        self._start_bus()

    def _start_display(self) -> None:
        # The server chooses a free display itself, so that tests can run side by side.
        options = ["-screen", "0", SCREEN, "-fbdir", str(self._folder), "-nolisten", "tcp"]
        display = self._serve("Xvfb", "-displayfd", "1", "-noreset", *options)
        self.environment["DISPLAY"] = ":" + display
        self._serve("openbox", "--sm-disable", "--startup", "echo ready", *self.openbox_options)

    def _start_bus(self) -> None:
        config = self._folder / "bus.conf"
        address = f"unix:path={self._folder}/bus"
        config.write_text(BUS_CONFIG.format(address=address))
        self.environment.update(DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address)
        self._serve("dbus-daemon", f"--config-file={config}", "--print-address")
        self.bus = Bus(address)
        self._cleanups.callback(self.bus.close)

    def _serve(self, *command: str, **options: Any) -> str:
        """Starts a server, and returns the line that it prints once it is ready."""
        output, errors = (self._folder / f"{command[0]}.{kind}" for kind in ("out", "err"))
        # Openbox uses freed memory when a full-screen window loses the focus. G_SLICE exposes that.
        environment = {name: value for name, value in self.environment.items() if name != "G_SLICE"}
        with output.open("w") as stdout, errors.open("w") as stderr:
            process = subprocess.Popen(
                command, env=environment, stdout=stdout, stderr=stderr, **options
            )
        self._cleanups.callback(stop, process)

        def ready() -> bool:
            assert process.poll() is None, f"{command[0]} stopped:\n{errors.read_text()}"
            return output.read_text().endswith("\n")

        wait_for(ready, f"{command[0]} to start")
        return output.read_text().strip()
