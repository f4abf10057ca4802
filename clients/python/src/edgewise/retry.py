import asyncio
import logging
import math
import random
import time

from .problem import Problem

FIRST_PAUSE = 0.25
LONGEST_PAUSE = 3.0
QUIET = 10.0

log = logging.getLogger("edgewise")
quiet_until: dict[tuple[str, str], float] = {}


def warn_sparingly(url: str, problem: Problem) -> None:
    """One outage fails every request under way, and is worth one warning."""
    now = time.monotonic()
    if now >= quiet_until.get((url, problem.code), now):
        quiet_until[url, problem.code] = now + QUIET
        log.warning("%s: %s", url, problem)


class Backoff:
    """The pauses between attempts, which grow, and are spread out so that clients don't crowd."""

    def __init__(self, url: str, seconds: float = math.inf) -> None:
        self._url = url
        self._deadline = time.monotonic() + seconds
        self.reset()

    def reset(self) -> None:
        self._pause = FIRST_PAUSE

    async def wait_out(self, problem: Problem) -> None:
        """Pauses, or raises the problem if another attempt is useless or would be too late."""
        seconds = (problem.retry_after or 0) + self._pause * random.uniform(0.5, 1)
        if not problem.is_passing or time.monotonic() + seconds > self._deadline:
            raise problem
        if self._pause == FIRST_PAUSE:
            warn_sparingly(self._url, problem)
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        await asyncio.sleep(seconds)
