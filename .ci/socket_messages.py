"""Provokes every type of socket message, and checks each one against the OpenAPI document."""

import json
import os
import sys
from collections import Counter
from typing import Any

import jsonschema_rs
import yaml
from real_matches import (
    API,
    GRAPHOMIC,
    RIVAL,
    SLIMETRAIL,
    TOKEN,
    UNLISTED,
    Json,
    against_rival,
    call,
    exhibits,
    session,
)
from websockets.sync.client import ClientConnection, connect

DOCUMENT = yaml.safe_load(session.get(os.environ["EDGEWISE_URL"] + "/openapi.yaml").text)


def closed(schema: Any, is_whole: bool = False) -> Any:
    """Answers are open to clients, but here a key that the document lacks is a mistake.

    Only the schema of a whole value is closed, since a part of an `allOf` knows only its own keys.
    """
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(part, is_whole=key == "items") for key, part in schema.items()}
    for key, part in schema.get("properties", {}).items():
        copy["properties"][key] = closed(part, is_whole=True)
    if is_whole and schema.keys() & {"$ref", "oneOf", "allOf", "properties"}:
        copy["unevaluatedProperties"] = False
    return copy


SCHEMAS = closed(DOCUMENT["components"]["schemas"])


def validator(schema: Json) -> jsonschema_rs.Validator:
    root = {**schema, "unevaluatedProperties": False, "components": {"schemas": SCHEMAS}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


FROM_SERVER = {
    kind: validator({"$ref": reference})
    for kind, reference in SCHEMAS["ServerMessage"]["discriminator"]["mapping"].items()
}
FROM_CLIENT = validator(SCHEMAS["ClientMessage"])
checked: Counter[str] = Counter()


class Socket:
    def __init__(self, frames: ClientConnection) -> None:
        self.frames = frames
        self.unread: list[Json] = []

    def ask(self, request: Json, answer: str = "ack") -> Json:
        FROM_CLIENT.validate(request)
        self.frames.send(json.dumps(request))
        return self.next_of(answer)

    def next_of(self, kind: str) -> Json:
        while not (found := [it for it in self.unread if it["type"] == kind]):
            message = json.loads(self.frames.recv(timeout=60))
            FROM_SERVER[message["type"]].validate(message)
            if message["type"] == "error" and kind != "error":
                sys.exit(f"waiting for {kind}, got {message}")
            checked[message["type"]] += 1
            self.unread.append(message)
        self.unread.remove(found[0])
        return found[0]


def watch_played_matches(socket: Socket) -> None:
    for match in exhibits():
        now = socket.ask({"type": "subscribe", "match": match}, "snapshot")["match"]
        socket.ask({"type": "subscribe", "match": match, "since": 0}, "diff")
        for _ in range(1, now["version"]):
            socket.next_of("diff")
        for seat in now["to_move"] or [None]:
            socket.ask({"type": "legal_moves", "match": match, "seat": seat}, "legal_moves")


def use_lobbies(socket: Socket) -> None:
    against_rival(GRAPHOMIC)
    socket.ask({"type": "subscribe", "feed": "lobbies"}, "lobbies")
    match = socket.ask({"type": "create", **SLIMETRAIL})["match"]
    while socket.next_of("lobby")["lobby"]["id"] != match:
        pass
    socket.ask({"type": "subscribe", "match": match, "presence": True}, "presence")
    socket.ask({"type": "add_bot", "match": match, "level": "easy"})
    socket.next_of("lobby_closed")
    socket.ask({"type": "move", "id": "far", "match": match, "move": {"to": "a1"}}, "error")
    socket.ask({"type": "move", "id": "near", "match": match, "move": {"to": "d4"}})
    socket.ask({"type": "take_back", "match": match})
    socket.ask({"type": "hint", "id": "help", "match": match}, "hint")
    assert socket.ask({"type": "create", **UNLISTED})["join_code"]
    assert socket.ask({"type": "create", **GRAPHOMIC})["warnings"]
    seek = socket.ask({"type": "seek", "game": "graphomic"})["seek"]
    socket.ask({"type": "withdraw_seek", "seek": seek})


def follow_own_feed(socket: Socket) -> None:
    socket.ask({"type": "subscribe", "feed": "me"}, "subscribed")
    me = call("/players/me", token=RIVAL)["id"]
    match = call("/matches", {**SLIMETRAIL, "seat": 1, "invite": [me]})["id"]
    socket.next_of("challenged")
    socket.ask({"type": "join", "match": match})
    socket.next_of("match_started")
    socket.next_of("your_turn")
    socket.ask({"type": "resign", "match": match})
    socket.next_of("match_ended")
    socket.ask({"type": "subscribe", "match": match}, "snapshot")
    socket.ask({"type": "join", "match": call(f"/matches/{match}/rematch", {})["id"]})
    socket.next_of("rematch_started")
    event = call("/tournaments", {"name": "Course", "game": "slimetrail", "rounds": 1})["id"]
    call(f"/tournaments/{event}/invitations", {"players": [me]})
    socket.next_of("invited")
    call(f"/tournaments/{event}/join", {}, RIVAL)
    socket.next_of("invitation_closed")


def follow_a_tournament(socket: Socket) -> None:
    event = call("/tournaments", {"name": "Open", "game": "slimetrail", "rounds": 1})["id"]
    path = f"/tournaments/{event}"
    call(f"{path}/entrants", [{"name": "Eva", "school": "Faro"}, {"name": "Ivo"}])
    socket.ask({"type": "subscribe", "tournament": event}, "tournament")
    match = call(f"{path}/rounds", {})["tables"][0]["matches"][0]
    socket.ask({"type": "subscribe", "match": match}, "snapshot")
    call(f"{path}/rounds/1/tables/1/result", {"winners": [0]}, method="PUT")
    socket.next_of("diff")
    call(f"{path}/finish", {})
    while socket.next_of("tournament")["tournament"]["status"] != "finished":
        pass


def main() -> None:
    for scene, token in [
        (watch_played_matches, TOKEN),
        (use_lobbies, TOKEN),
        (follow_own_feed, RIVAL),
        (follow_a_tournament, TOKEN),
    ]:
        with connect(API.replace("http", "ws", 1) + "/ws", max_size=None) as frames:
            socket = Socket(frames)
            socket.ask({"type": "auth", "token": token}, "authenticated")
            scene(socket)
            socket.ask({"type": "ping"}, "pong")
    if missing := FROM_SERVER.keys() - checked:
        sys.exit(f"no scene provokes {sorted(missing)}")
    print(f"{checked.total()} socket messages of {len(checked)} types match their schemas")


if __name__ == "__main__":
    main()
