"""A bot for both games. It plays as EDGEWISE_TOKEN, at random until you rewrite `choose`."""

import asyncio
import random

from edgewise import Edgewise, Match, Move


def choose(match: Match, moves: list[Move], seat: int) -> Move:
    return random.choice(moves)


async def main() -> None:
    async with Edgewise() as server:
        await server.run_bot(choose, on_end=lambda match: print(match["id"], match["status"]))


asyncio.run(main())
