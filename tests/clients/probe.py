"""Uses the parts of the package that the examples don't. `probe.mjs` is the same in JavaScript."""

import asyncio
import json
import sys
from typing import Any

from edgewise import Edgewise, Match, Move, Problem
from edgewise.errors import StaleVersion


async def do(server: Edgewise, task: str, subject: str = "", body: str = "") -> None:
    async def choose_after_an_offer(match: Match, moves: list[Move], seat: int) -> Move:
        print("chose")
        await server.post(f"/matches/{match['id']}/offer-draw")
        return moves[0]

    async def choose_slowly(match: Match, moves: list[Move], seat: int) -> Any:
        """Its first choice is overtaken by a move of seat 1, which is `body`."""
        print("chose for", seat)
        if 1 in match["to_move"] and seat == 0:
            rival = {"seat": 1, "move": json.loads(body)}
            await server.post(f"/matches/{match['id']}/moves", rival)
            return json.loads(subject)
        return {"type": "pass"}

    async def meddle(match: Match, moves: list[Move], seat: int) -> Any:
        return await server.post(f"/matches/{match['id']}/moves", {"seat": 1, "move": moves[0]})

    def cheat(match: Match, moves: list[Move], seat: int) -> Move:
        return {"to": "a1"}

    if task == "post":
        print((await server.post(subject, json.loads(body)))["id"])
    if task == "lowercase":
        await server.request("post", subject, json.loads(body))
    if task == "slow":
        await server.run_bot(choose_slowly, games=1)
    if task == "meddle":
        await server.run_bot(meddle)
    if task == "records":
        print(len(await server.request("GET", f"/records?player={subject}")), "bytes")
    if task == "list":
        async for item in server.list("/matches", {"player": subject, "limit": 2}):
            print(item["id"])
    if task == "watch":
        async for match, _ in server.watch(subject):
            print(json.dumps(match))
    if task == "standings":
        async for _, leaders in server.watch_tournament(subject):
            if leaders:
                return print(*(leader["name"] for leader in leaders))
    if task == "bot":
        await server.run_bot(
            choose_after_an_offer,
            accept=lambda match: not match["rated"],
            seek={"game": "slimetrail"},
            games=1,
            on_end=lambda match: print(match["id"], match["status"]),
        )
    if task == "cheat":
        await server.run_bot(cheat)


async def main() -> None:
    try:
        async with Edgewise() as server:
            await do(server, *sys.argv[1:])
    except StaleVersion as problem:
        print(problem.status, "expected", problem.params["expected"])
    except Problem as problem:
        print(problem.code)


asyncio.run(main())
