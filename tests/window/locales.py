"""Real locales, compiled into the build folder, as a machine may have none but C.

C.UTF-8 is no substitute: from glibc 2.39 gettext translates nothing under it.
"""

import fcntl
import os
import subprocess
from pathlib import Path


def locale_environment(language: str) -> dict[str, str]:
    """The variables of a system that is set to a language such as "zh_TW"."""
    folder = Path(os.environ["G_TEST_BUILDDIR"], "locales")
    folder.mkdir(exist_ok=True)
    name = f"{language}.UTF-8"
    with open(folder / f"{language}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / name).exists():
            partial = folder / f"{language}.partial"
            subprocess.run(["localedef", "-i", language, "-f", "UTF-8", partial], check=True)
            partial.rename(folder / name)
    return {"LOCPATH": str(folder), "LANG": name, "LC_ALL": name, "LANGUAGE": ""}
