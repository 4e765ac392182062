"""The peak memory of a whole `mazelens-cli solve`, reading the file included."""

import os
import subprocess
import tempfile
from pathlib import Path

CLI = os.environ["MAZELENS_CLI"]
SIDES = (1295, 4096)


def bytes_a_cell(side: int, path: Path) -> float:
    subprocess.run(
        [CLI, "generate", f"--size={side}x{side}", "--seed=1", "-o", path],
        check=True,
        capture_output=True,
    )
    with subprocess.Popen([CLI, "solve", path, "--json"], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"solve ended with status {status}")
    return usage.ru_maxrss * 1024 / side**2


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("maze.maze", "maze.txt"):
            small, large = (bytes_a_cell(side, Path(folder, name)) for side in SIDES)
            print(
                f"{name:10} {small:.1f} bytes a cell at {SIDES[0]} a side,"
                f" {large:.1f} at {SIDES[1]}: {large / small:.2f} times"
            )


if __name__ == "__main__":
    main()
