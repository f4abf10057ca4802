"""Appends each result to a file, once, going on where it stopped. Usage: results.py FILE"""

import asyncio
import json
import sys

from edgewise import Edgewise


async def main() -> None:
    with open(sys.argv[1], "a+", buffering=1, encoding="utf-8") as file:
        file.seek(0)
        lines = file.readlines()
        after = json.loads(lines[-1])["cursor"] if lines else None
        async with Edgewise() as server:
            async for result, cursor in server.results(after=after):
                print(json.dumps({"result": result, "cursor": cursor}), file=file)


asyncio.run(main())
