"""A private Wayland desktop under Sway, with keys and screenshots but no pointer."""

import json
import os
import pwd
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from desktop import Desktop, stop
from fractional_scale import FractionalScaleProxy
from mazelens import Mazelens
from waiting import PATIENCE, wait_for

SWAY_CONFIG = """output HEADLESS-1 resolution 1600x1000 scale {scale}
xwayland disable
default_border none
swaybg_command -
exec echo ready
"""


class SwayDesktop(Desktop):
    scale = 1.0

    def run(self, *command: str) -> bytes:
        return subprocess.check_output(command, env=self.environment, timeout=PATIENCE)

    def park_pointer(self) -> None:
        """There is none."""

    def _read_screen(self, top: int = 0, count: int | None = None) -> list[bytearray]:
        _, size, _, pixels = self.run("grim", "-t", "ppm", "-").split(b"\n", 3)
        width, height = map(int, size.split())
        starts = (3 * width * y for y in range(top, top + (count or height)))
        return [bytearray(pixels[start : start + 3 * width]) for start in starts]

    def _start_display(self) -> None:
        folder = Path(self._cleanups.enter_context(tempfile.TemporaryDirectory(prefix="sway-")))
        config = folder / "config"
        config.write_text(SWAY_CONFIG.format(scale=self.scale))
        identity: dict[str, Any] = {}
        if os.geteuid() == 0:  # Sway refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            identity = dict(user=nobody.pw_uid, group=nobody.pw_gid, extra_groups=[])
            for path in (folder, config):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        variables = [f"HOME={folder}", f"XDG_RUNTIME_DIR={folder}"]
        variables += ["WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_LIBINPUT_NO_DEVICES=1"]
        self._serve("env", *variables, "sway", "-c", str(config), cwd=folder, **identity)
        (display,), (control,) = folder.glob("wayland-?"), folder.glob("sway-ipc.*")
        self.environment.update(WAYLAND_DISPLAY=str(display), SWAYSOCK=str(control))

        # The seat has a keyboard only while some program provides one.
        keyboard = subprocess.Popen(["wtype", "-s", "2000000"], env=self.environment)
        self._cleanups.callback(stop, keyboard)
        wait_for(lambda: json.loads(self.run("swaymsg", "-t", "get_inputs")), "a keyboard")


class ScaledSwayDesktop(SwayDesktop):
    scale = 1.25

    def _start_display(self) -> None:
        super()._start_display()
        self.scaled_display = str(self._folder / "scaled")
        proxy = FractionalScaleProxy(
            self.scaled_display, self.environment["WAYLAND_DISPLAY"], self.scale
        )
        self._cleanups.callback(proxy.close)


class WaylandMazelens(Mazelens):
    desktop: SwayDesktop

    def title(self) -> str:
        nodes = [json.loads(self.desktop.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            if node["focused"] and "pid" in node:
                return node["name"] or ""
            nodes += node["nodes"] + node["floating_nodes"]
        return ""

    def keys(self, *keys: str) -> None:
        """Without modifiers. The pauses let the program take up the new keyboard's map."""
        presses = [word for key in keys for word in ("-k", key)]
        self.desktop.run("wtype", "-s", "300", *presses, "-s", "100")
