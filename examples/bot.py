#!/usr/bin/env python3
"""A bot for both games. It needs one WebSocket, knows no rules, and never polls.

It accepts every challenge and plays every turn, in tournaments too. To make it your own,
change `choose`.
"""

import argparse
import asyncio
import json
import os
import random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Json = dict[str, Any]


def choose(match: Json, seat: int, moves: list[Json]) -> Json:
    """Picks one of the legal moves. `match["state"]` is the position."""
    return random.choice(moves)


class Bot:
    def __init__(self, token: str, seek: str | None, games: int | None) -> None:
        self.token = token
        self.seek = seek
        self.games_left = games
        # Each match as the bot last saw it, and the bot's seat in it.
        self.matches: dict[str, Json] = {}
        self.seats: dict[str, int] = {}
        self.ended: set[str] = set()

    async def run(self, url: str) -> None:
        # The loop reconnects, and the feed then repeats every challenge and turn that is waiting.
        async for socket in connect(url, max_size=None):
            try:
                await self.converse(socket)
            except ConnectionClosed:
                continue
            if self.games_left == 0:
                return

    async def converse(self, socket: ClientConnection) -> None:
        await socket.send(json.dumps({"type": "auth", "token": self.token}))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "error" and "retry_after" in message:
                # The server cannot answer just now. Starting again finds whatever is undone.
                await asyncio.sleep(message["retry_after"])
                return
            for request in self.answer(message):
                await socket.send(json.dumps(request))
            if self.games_left == 0:
                return

    def answer(self, message: Json) -> list[Json]:
        match message:
            case {"type": "authenticated"}:
                return [{"type": "subscribe", "feed": "me"}]
            case {"type": "subscribed"}:
                print("ready", flush=True)
                # The feed does not tell of matches that ended while the bot was away.
                looks = [request for known in self.matches for request in self.look_again(known)]
                return looks + self.look_for_a_game()
            case {"type": "challenged", "match": game}:
                return [{"type": "join", "match": game["id"]}]
            case {"type": "match_started", "match": game}:
                self.matches[game["id"]] = game
            case {"type": "your_turn", "match": game, "seats": [seat, *_]}:
                self.matches[game["id"]], self.seats[game["id"]] = game, seat
                return self.ask_for_moves(game["id"])
            case {"type": "legal_moves", "match": match_id, "items": [_, *_] as moves} if (
                match_id in self.matches
            ):
                seat, version = message["seat"], message["version"]
                if version != self.matches[match_id]["version"]:
                    return self.look_again(match_id)
                move = choose(self.matches[match_id], seat, moves)
                # The guard refuses the move if the position has changed since it was chosen.
                return [
                    {
                        "type": "move",
                        "match": match_id,
                        "seat": seat,
                        "move": move,
                        "expected_version": version,
                    }
                ]
            case {"type": "error", "code": "stale_version" | "not_your_turn", "match": match_id}:
                return self.look_again(match_id)
            case {"type": "snapshot", "match": game} if game["id"] in self.matches:
                if game["status"] != "playing":
                    return self.finish(game)
                if game["version"] > self.matches[game["id"]]["version"]:
                    self.matches[game["id"]] = game
                    return self.ask_for_moves(game["id"])
            case {"type": "error", "code": "invalid_token", "detail": detail}:
                raise SystemExit(detail)
            case {"type": "error", "detail": detail}:
                print("refused:", detail, flush=True)
            case {"type": "match_ended", "match": game} if game["id"] not in self.ended:
                return self.finish(game)
        # Later releases may add types, so the rest are ignored.
        return []

    def look_again(self, match_id: str) -> list[Json]:
        """Asks for one snapshot, since the match may have moved on without a notice."""
        return [{"type": kind, "match": match_id} for kind in ("subscribe", "unsubscribe")]

    def ask_for_moves(self, match_id: str) -> list[Json]:
        seat = self.seats.get(match_id)
        return [] if seat is None else [{"type": "legal_moves", "match": match_id, "seat": seat}]

    def finish(self, game: Json) -> list[Json]:
        self.ended.add(game["id"])
        self.matches.pop(game["id"], None)
        self.seats.pop(game["id"], None)
        print(game["id"], game["status"], json.dumps(game["result"]), flush=True)
        if self.games_left is not None:
            self.games_left -= 1
        return self.look_for_a_game()

    def look_for_a_game(self) -> list[Json]:
        wants_one = self.seek and self.games_left != 0 and not self.matches
        return [{"type": "seek", "game": self.seek}] if wants_one else []


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="The token is read from EDGEWISE_TOKEN."
    )
    parser.add_argument("--url", default=os.environ.get("EDGEWISE_URL", "http://127.0.0.1:8080"))
    parser.add_argument(
        "--seek", choices=["slimetrail", "graphomic"], help="also ask for quick pairing"
    )
    parser.add_argument("--games", type=int, help="stop after so many games")
    options = parser.parse_args()
    token = os.environ.get("EDGEWISE_TOKEN") or parser.error(
        "set EDGEWISE_TOKEN; POST /api/v1/players gives one"
    )
    url = options.url.rstrip("/").replace("http", "ws", 1) + "/api/v1/ws"
    asyncio.run(Bot(token, options.seek, options.games).run(url))


if __name__ == "__main__":
    main()
