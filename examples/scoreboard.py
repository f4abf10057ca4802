"""Prints a match's events as they happen, and then its winners. Usage: scoreboard.py MATCH_ID"""

import asyncio
import sys

from edgewise import Edgewise


async def main() -> None:
    async with Edgewise() as server:
        async for match, event in server.watch(sys.argv[1], since=0):
            names = [player["name"] if player else "?" for player in match["seats"]]
            print(match["version"], " v ".join(names), event["type"] if event else "snapshot")
            if result := match.get("result"):
                print("won by", ", ".join(names[seat] for seat in result["winners"]) or "nobody")


asyncio.run(main())
