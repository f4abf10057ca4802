from collections.abc import Mapping
from typing import Any, ClassVar

PASSING = {
    "unreachable",
    "unavailable",
    "shutting_down",
    "too_many_sockets",
    "request_timeout",
    "rate_limited",
}


class Problem(Exception):
    """A refusal, over HTTP or on a socket. `edgewise.errors` has a subclass for each code."""

    _by_code: ClassVar[dict[str, type["Problem"]]] = {}

    code: str
    reason: str | None = None
    """Finer than the code."""
    params: Mapping[str, Any] = {}
    """The particulars, such as a row or a cell."""
    status: int | None = None
    """A socket's refusal has none."""
    retry_after: float | None = None
    """Seconds until the same request may succeed."""

    def __init_subclass__(cls) -> None:
        Problem._by_code.setdefault(cls.code, cls)

    @staticmethod
    def of(document: Mapping[str, Any]) -> "Problem":
        """Reads a problem document or an `error` message. A later server may have more codes."""
        problem = Problem._by_code.get(document["code"], Problem)(document.get("detail"))
        for key in ("code", "reason", "params", "status", "retry_after"):
            if key in document:
                setattr(problem, key, document[key])
        return problem

    @property
    def is_passing(self) -> bool:
        """Whether waiting is all that the same request needs."""
        return self.code in PASSING


class Unreachable(Problem):
    """The server gave no answer, so the request may or may not have been applied."""

    code = "unreachable"

    def __init__(self, cause: object = "") -> None:
        super().__init__(f"the server cannot be reached: {cause}".removesuffix(": "))
