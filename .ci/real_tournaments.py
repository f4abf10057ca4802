"""The hook of `real_matches`, and one that does the same for tournaments and webhooks."""

import functools
import itertools
import os
from collections import defaultdict
from dataclasses import dataclass

import schemathesis
from real_matches import RIVAL, UUID, Json, call

RECEIVER = f"http://{os.environ['EDGEWISE_WEBHOOK_HOSTS']}/"
SWISS = {"name": "Open", "game": "slimetrail", "rounds": 2, "visibility": "public"}
ROSTER = [{"name": f"Entrant {it}", "school": f"School {it % 2}", "rating": it} for it in range(5)]
PAIRED = ("/rounds", {})
SPLIT = ("/groups", {"size": 3})
KEYS = [("/watch-key", {}), ("/sign-up-key", {})]

turns: dict[str, itertools.count] = defaultdict(itertools.count)


@dataclass
class Event:
    id: str
    entrants: list[str]


def event_after(*steps: tuple[str, Json], settings: Json = SWISS) -> Event:
    created = call("/tournaments", settings)["id"]
    entrants = [it["id"] for it in call(f"/tournaments/{created}/entrants", ROSTER)["items"]]
    for rest, body in steps:
        path = f"/tournaments/{created}{rest}".format(entrant=entrants[0])
        call(path, body, method="PUT" if "/byes/" in rest or "/result" in rest else "POST")
    return Event(created, entrants)


@functools.cache
def exhibits() -> list[Event]:
    """For requests that only read."""
    result = ("/rounds/1/tables/1/result", {"winners": [0]})
    final = ("/final", {"promote": 1, "ties": "all", "early": True})
    tables = {**SWISS, "game": "graphomic", "format": "knockout", "clock": {"phase_ms": 600_000}}
    return [
        event_after(("/entrants/{entrant}/byes/2", {"kind": "half"}), PAIRED, result, *KEYS),
        event_after(("/entrants/{entrant}/withdraw", {}), SPLIT, final),
        event_after(PAIRED, result, settings=tables),
    ]


def ready_for(method: str, rest: str) -> tuple[Event, object]:
    """A tournament in which this change succeeds, with a body for it."""
    match method, rest.rsplit("/", 1)[-1]:
        case _, "entrants":
            return event_after(), ROSTER
        case _, "remove-entrants":
            event = event_after()
            return event, {"entrants": event.entrants[:1]}
        case _, "bots":
            return event_after(), {"level": "easy"}
        case _, "leave":
            return event_after(("/join", {})), {}
        case _, "return":
            return event_after(("/entrants/{entrant}/withdraw", {})), {}
        case "PUT", "{round}":
            return event_after(), {"kind": "half"}
        case "DELETE", "{round}":
            return event_after(("/entrants/{entrant}/byes/1", {"kind": "zero"})), {}
        case _, "swap":
            event = event_after(PAIRED)
            return event, {"entrants": event.entrants[:2]}
        case _, "result":
            return event_after(PAIRED), {"winners": [1]}
        case _, "groups":
            return event_after(), SPLIT[1]
        case _, "rounds" if "groups" in rest:
            return event_after(SPLIT), {}
        case _, "final":
            return event_after(SPLIT), {"promote": 1, "ties": "seed", "early": True}
        case _, "finish":
            return event_after(), {"early": True}
        case _:
            return event_after(), {}


def aim_at_tournament(case: schemathesis.Case, rest: str, turn: int) -> None:
    """One turn in four keeps the generated id, and the first has an acceptable body."""
    if turn % 4 == 3:
        return
    if case.method == "GET":
        event = exhibits()[turn % 4]
    else:
        event, body = ready_for(case.method, rest)
        if turn == 0:
            case.body, case.media_type, case.headers = body, "application/json", {}
    first = event.entrants[0]
    real = {"id": event.id, "entrant": first, "player": first, "round": 1, "table": 1}
    for key in real.keys() & case.path_parameters.keys():
        if turn % 4 != 2 or key == "id":
            case.path_parameters[key] = real[key]


def webhook_with_a_delivery() -> str:
    webhook = call("/webhooks", {"url": RECEIVER})["id"]
    match = call("/matches", {"game": "slimetrail"})["id"]
    for command in ("join", "resign"):
        call(f"/matches/{match}/{command}", {}, RIVAL)
    return webhook


@schemathesis.hook("before_call")
def aim(context: schemathesis.HookContext, case: schemathesis.Case, kwargs: Json) -> None:
    has_a_bad_id = "{id}" in case.path and not UUID.fullmatch(str(case.path_parameters.get("id")))
    if has_a_bad_id or case.method != case.operation.method.upper():
        return
    turn, path = next(turns[case.operation.label]), case.path.removeprefix("/api/v1")
    if path.startswith("/tournaments/{id}"):
        aim_at_tournament(case, path.removeprefix("/tournaments/{id}"), turn)
    elif turn % 4 == 1 and path.startswith("/webhooks/{id}"):
        case.path_parameters["id"] = webhook_with_a_delivery()
    elif turn % 4 == 1 and (case.method, path) == ("POST", "/webhooks"):
        case.body = {"url": RECEIVER, "tournament": exhibits()[0].id}
    elif turn % 4 == 1 and path == "/sign-in":
        case.body = {"code": call("/players/me/link", {}, RIVAL)["code"]}
