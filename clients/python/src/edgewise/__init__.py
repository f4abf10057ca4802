"""An asyncio client for Edgewise servers. `api` has the API's types, and `errors` its refusals."""

from . import api, errors
from .api import Event, Match, Move, ResultEntry
from .client import Edgewise
from .problem import Problem, Unreachable

__all__ = [
    "Edgewise",
    "Event",
    "Match",
    "Move",
    "Problem",
    "ResultEntry",
    "Unreachable",
    "api",
    "errors",
]
