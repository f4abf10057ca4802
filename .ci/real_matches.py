"""A Schemathesis hook that aims requests at real matches, since a generated id only finds a 404."""

import functools
import gc
import itertools
import os
import random
import re
import uuid
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

import requests
import schemathesis

# Schemathesis makes millions of small objects, and the default collects after every 700.
gc.set_threshold(100_000)

API = os.environ["EDGEWISE_URL"] + "/api/v1"
TOKEN = os.environ["EDGEWISE_TOKEN"]
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

Json = dict[str, Any]
Target = TypeVar("Target")

SLIMETRAIL = {"game": "slimetrail", "clock": {"initial_ms": 600_000, "increment_ms": 0}}
GRAPHOMIC = {"game": "graphomic", "rules": {"players": 2}}
UNLISTED = {**SLIMETRAIL, "visibility": "unlisted"}
PRACTICE = {"game": "slimetrail", "seat": 1, "bots": ["easy"], "moves": [{"to": "f6"}]}

session = requests.Session()
session.trust_env = False
chance = random.Random(1)
turns: dict[str, itertools.count] = defaultdict(itertools.count)
untouched: dict[object, Any] = {}


def call(path: str, body: object = None, token: str = TOKEN, method: str = "POST") -> Json:
    method = "GET" if body is None else method
    headers = {"Authorization": f"Bearer {token}"}
    answer = session.request(method, API + path, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


RIVAL = call("/players", {"name": "Rui"})["token"]


def against_rival(request: Json, *commands: str) -> str:
    match = call("/matches", request)["id"]
    for command in commands:
        if command == "moves":
            move_in_both_seats(match, request["game"])
        else:
            call(f"/matches/{match}/{command}", {}, RIVAL)
    return match


def move_in_both_seats(match: str, game: str) -> None:
    """A match is rated only once its loser has moved."""
    for token, cell in ((TOKEN, "d4"), (RIVAL, "d5")):
        move = {"to": cell} if game == "slimetrail" else {"type": "pass"}
        call(f"/matches/{match}/moves", {"move": move}, token)


def some_move(match: Json) -> Json:
    """Picks the type first, or adaptations would crowd out the rest."""
    seat = match["to_move"][0]
    moves = defaultdict(list)
    for move in call(f"/matches/{match['id']}/legal-moves?seat={seat}")["items"]:
        moves[move.get("type")].append(move)
    return {"seat": seat, "move": chance.choice(chance.choice(list(moves.values())))}


def played(request: Json, count: int) -> str:
    match = call("/matches", {**request, "seat": "all"})
    while match["to_move"] and match["version"] <= count:
        match = call(f"/matches/{match['id']}/moves", some_move(match))
    return match["id"]


def won_round_a_cycle() -> str:
    rules = {"players": 2, "neutrals": 1, "start": [[[0, 0, -5], [0, 0, 0], [0, -1, 0]]]}
    match = against_rival({"game": "graphomic", "rules": rules}, "join")
    call(f"/matches/{match}/moves", {"move": {"type": "adapt", "from": 2, "to": 2, "delta": 1}})
    return match


def with_take_backs() -> str:
    match = against_rival(SLIMETRAIL, "join", "moves", "take-back", "decline-take-back")
    call(f"/matches/{match}/take-back", {})
    call(f"/matches/{match}/accept-take-back", {}, RIVAL)
    return match


# For requests that change a match: how to create one, and what the rival then does in it.
SITUATIONS = [
    (SLIMETRAIL, "join"),
    (GRAPHOMIC, "join"),
    (UNLISTED,),
    (SLIMETRAIL, "join", "offer-draw"),
    (SLIMETRAIL, "join", "moves"),
    (SLIMETRAIL, "join", "moves", "take-back"),
    ({**SLIMETRAIL, "rated": True}, "join", "moves", "resign"),
    ({**GRAPHOMIC, "rated": True}, "join", "moves", "resign"),
]


@functools.cache
def exhibits() -> list[str]:
    """For requests that only read: the situations, and matches that show the other schemas."""
    return [
        *(played({"game": "graphomic", "preset": name}, 60) for name in ("everything", "trading")),
        played({"game": "graphomic", "preset": "nomic"}, 60),
        played({"game": "graphomic", "preset": "adventure", "clock": {"phase_ms": 600_000}}, 60),
        played({"game": "slimetrail", "preset": "hex"}, 49),
        won_round_a_cycle(),
        with_take_backs(),
        call("/matches", PRACTICE)["id"],
        *(against_rival(*situation) for situation in SITUATIONS),
    ]


def target(key: object, make: Callable[[], Target]) -> Target:
    """A refused request changes nothing, so what it was aimed at serves the next one too."""
    if key not in untouched:
        untouched[key] = make()
    return untouched[key]


@schemathesis.hook
def after_call(
    context: schemathesis.HookContext, case: schemathesis.Case, response: schemathesis.Response
) -> None:
    if response.status_code < 400:
        untouched.clear()


def choose_match(case: schemathesis.Case, turn: int) -> str | None:
    """The last turn of each round keeps the generated id."""
    if case.method == "GET":
        return [*exhibits(), None][turn % (len(exhibits()) + 1)]
    number = turn % (len(SITUATIONS) + 1)
    situation = [*SITUATIONS, None][number]
    return situation and target(number, lambda: against_rival(*situation))


def make_acceptable(case: schemathesis.Case) -> None:
    """Replaces what a generator cannot guess, so that these operations succeed too."""
    match case.method, case.path.removeprefix("/api/v1"):
        case "POST", "/matches/{id}/moves":
            match = against_rival(chance.choice([SLIMETRAIL, GRAPHOMIC]), "join")
            case.path_parameters["id"], case.body = match, some_move(call(f"/matches/{match}"))
        case "POST", "/join":
            case.body = {"code": call("/matches", UNLISTED, RIVAL)["join_code"]}
        case "POST", "/records":
            case.body = call(f"/matches/{won_round_a_cycle()}/record")


def spare_token() -> str:
    spare = [token["id"] for token in call("/players/me/tokens")["items"] if not token["current"]]
    return spare[0] if spare else call("/players/me/tokens", {})["id"]


@schemathesis.hook
def before_call(context: schemathesis.HookContext, case: schemathesis.Case, kwargs: Json) -> None:
    has_a_bad_id = "{id}" in case.path and not UUID.fullmatch(str(case.path_parameters.get("id")))
    if has_a_bad_id or case.method != case.operation.method.upper():
        return
    turn = next(turns[case.operation.label])
    if case.path.startswith("/api/v1/matches/{id}") and (match := choose_match(case, turn)):
        case.path_parameters["id"] = match
    # Schemathesis reuses ids that it has seen, and would revoke the token that it runs with.
    if case.path == "/api/v1/players/me/tokens/{id}":
        case.path_parameters["id"] = spare_token() if turn % 2 else str(uuid.UUID(int=turn))
    if turn % 16 == 1:
        make_acceptable(case)
