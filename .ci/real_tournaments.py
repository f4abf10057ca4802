"""The hook of `real_matches`, and one like it for events, webhooks and puzzles."""

import functools
import itertools
import os
from collections import defaultdict
from dataclasses import dataclass

import schemathesis
from real_matches import RIVAL, UUID, Json, call, target

RECEIVER = f"http://{os.environ['EDGEWISE_WEBHOOK_HOSTS']}/"
SWISS = {"name": "Open", "game": "slimetrail", "rounds": 2, "visibility": "public"}
ROSTER = [{"name": f"Entrant {it}", "school": f"School {it % 2}", "rating": it} for it in range(5)]
PAIRED = ("/rounds", {})
SPLIT = ("/groups", {"size": 3})
FINAL = ("/final", {"promote": 1, "ties": "all", "early": True})
SECTIONS = [{**row, "game": "Hex", "category": "Juniors"} for row in ROSTER]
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
    tables = {**SWISS, "game": "graphomic", "format": "knockout", "clock": {"phase_ms": 600_000}}
    return [
        event_after(("/entrants/{entrant}/byes/2", {"kind": "half"}), PAIRED, result, *KEYS),
        event_after(("/entrants/{entrant}/withdraw", {}), SPLIT, FINAL),
        event_after(PAIRED, result, settings=tables),
    ]


def ready_for(method: str, rest: str) -> tuple[Event, object]:
    """A tournament in which this change succeeds, with a body for it."""
    match method, rest.rsplit("/", 1)[-1]:
        case "DELETE", "{round}" if "groups" in rest:
            return event_after(SPLIT, ("/groups/rounds", {})), {}
        case "DELETE", "{round}" if "byes" not in rest:
            return event_after(PAIRED), {}
        case "DELETE", "groups":
            return event_after(SPLIT), {}
        case "DELETE", "final":
            return event_after(SPLIT, FINAL), {}
        case "DELETE", "finish":
            return event_after(("/finish", {"early": True})), {}
        case _, "move":
            event = event_after(SPLIT)
            return event, {
                "group": call(f"/tournaments/{event.id}/groups", SPLIT[1])["items"][1]["id"]
            }
        case _, "seat":
            event = event_after(PAIRED)
            late = call(f"/tournaments/{event.id}/entrants", [{"name": "Late"}])["items"][0]
            return event, {"entrant": late["id"]}
        case _, "replay":
            return event_after(PAIRED), {}
        case _, "entrants" | "roster":
            return event_after(), ROSTER
        case _, "remove-entrants":
            event = event_after()
            return event, {"entrants": event.entrants[:1]}
        case _, "invitations":
            return event_after(), {"players": [call("/players/me", token=RIVAL)["id"]]}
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
        event, body = target(case.operation.label, lambda: ready_for(case.method, rest))
        if turn == 0:
            case.body, case.media_type, case.headers = body, "application/json", {}
    first = event.entrants[0]
    real = {"id": event.id, "entrant": first, "player": first, "round": 1, "table": 1}
    for key in real.keys() & case.path_parameters.keys():
        if turn % 4 != 2 or key == "id":
            case.path_parameters[key] = real[key]


def championship_in_play() -> str:
    created = call("/championships", {"name": "National", "school_limit": 2, "rounds": 6})["id"]
    entered = call(f"/championships/{created}/entrants", SECTIONS)["items"]
    call(f"/tournaments/{entered[0]['tournament']}/rounds", {})
    return created


championship_exhibit = functools.cache(championship_in_play)


def aim_at_championship(case: schemathesis.Case, turn: int) -> None:
    """One turn in four keeps the generated id, and the first roster is an acceptable one."""
    if turn % 4 == 3:
        return
    is_read = case.method == "GET"
    case.path_parameters["id"] = (
        championship_exhibit() if is_read else target("championship", championship_in_play)
    )
    if turn == 0 and case.method == "POST":
        rows = [{**row, "game": "Rastros"} for row in SECTIONS]
        case.body, case.media_type, case.headers = rows, "application/json", {}


def webhook_with_a_delivery() -> str:
    webhook = call("/webhooks", {"url": RECEIVER})["id"]
    match = call("/matches", {"game": "slimetrail"})["id"]
    for command in ("join", "resign"):
        call(f"/matches/{match}/{command}", {}, RIVAL)
    return webhook


def aim_at_puzzle(case: schemathesis.Case, turn: int) -> None:
    """One turn in four keeps the generated id, and one plays the solution."""
    if turn % 4 == 3:
        return
    item = call(f"/puzzles/worksheet?level=3&seed={turn}")["items"][0]
    case.path_parameters["id"] = item["puzzle"]["id"]
    if turn % 4 == 0 and case.path.endswith("/moves"):
        moves = {"moves": item["solution"][::2]}
        case.body, case.media_type, case.headers = moves, "application/json", {}


@schemathesis.hook("before_call")
def aim(context: schemathesis.HookContext, case: schemathesis.Case, kwargs: Json) -> None:
    takes_a_uuid = "{id}" in case.path and "/puzzles/" not in case.path
    has_a_bad_id = takes_a_uuid and not UUID.fullmatch(str(case.path_parameters.get("id")))
    if has_a_bad_id or case.method != case.operation.method.upper():
        return
    turn, path = next(turns[case.operation.label]), case.path.removeprefix("/api/v1")
    if path.startswith("/tournaments/{id}"):
        aim_at_tournament(case, path.removeprefix("/tournaments/{id}"), turn)
    elif path.startswith("/championships/{id}"):
        aim_at_championship(case, turn)
    elif path.startswith("/puzzles/{id}"):
        aim_at_puzzle(case, turn)
    elif turn % 4 == 1 and path.startswith("/webhooks/{id}"):
        case.path_parameters["id"] = webhook_with_a_delivery()
    elif turn % 4 == 1 and (case.method, path) == ("POST", "/webhooks"):
        case.body = {"url": RECEIVER, "tournament": exhibits()[0].id}
    elif turn % 4 == 1 and path == "/sign-in":
        case.body = {"code": call("/players/me/link", {}, RIVAL)["code"]}
