"""Times the export of 512 x 512 maps halfway through their longest query, and weighs the files."""

import json
import resource
import subprocess
import tempfile
import time
from pathlib import Path

from public_maps import CLI, map_name, scenarios

MAPS = {"random512-40-0", "maze512-1-0"}


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def halfway(scenario: Path) -> list[str]:
    queries = [line.split() for line in scenario.read_text().splitlines()[1:] if line.strip()]
    x, y, goal_x, goal_y = max(queries, key=lambda query: float(query[8]))[4:8]
    search = [str(scenario.with_suffix("")), f"--from={x},{y}", f"--to={goal_x},{goal_y}"]
    expanded = json.loads(subprocess.check_output([CLI, "solve", "--json", *search]))["expanded"]
    return [*search, f"--step={expanded // 2}"]


def measure(name: str, options: list[str], out: Path) -> None:
    began, used = time.monotonic(), processor_seconds()
    subprocess.run([CLI, "render", *options, "--legend", "--coordinates", "-o", out], check=True)
    print(
        f"{name:15} {out.name:10} {time.monotonic() - began:.2f} s"
        f" ({processor_seconds() - used:.2f} s of processor), {out.stat().st_size / 1e6:.2f} MB"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for scenario in (found for found in scenarios() if map_name(found) in MAPS):
            search = halfway(scenario)
            for style, options in (("colour", search), ("grey", [*search, "--greyscale"])):
                for extension in ("svg", "pdf", "png"):
                    measure(map_name(scenario), options, Path(folder, f"{style}.{extension}"))


if __name__ == "__main__":
    main()
