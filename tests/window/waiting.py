"""Waiting for a condition, which is the only way that a window test waits."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Long enough for a sanitized build on a busy machine. Only a failing test waits it out.
PATIENCE = float(os.environ.get("MAZELENS_TEST_PATIENCE", 60))


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    """Returns the first true value of `probe`, or fails the test, naming `what` it waited for."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.01
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Timed out waiting for {what}")
        time.sleep(pause)
        pause = min(1.5 * pause, 0.1)
    return value
