#!/usr/bin/env python3
"""Runs a school championship on an Edgewise server: a roster, Swiss groups, a final, an xlsx file.

The games are played on boards, so the organiser enters the results. Here dice stand in for them.
"""

import argparse
import json
import random
import sys
import time
import urllib.error
import urllib.request
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

Json = dict[str, Any]

GROUP_SIZE = 12
ROUNDS = 4


@dataclass
class Api:
    url: str
    token: str | None = None

    def send(self, method: str, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(f"{self.url}/api/v1{path}", body, headers, method=method)
        while True:
            try:
                with urllib.request.urlopen(request, timeout=60) as answer:
                    return bytes(answer.read())
            except urllib.error.HTTPError as refusal:
                if refusal.code != HTTPStatus.TOO_MANY_REQUESTS:
                    sys.exit(f"{method} {path}: {json.load(refusal)['detail']}")
                time.sleep(int(refusal.headers["Retry-After"]))
            except urllib.error.URLError as failure:
                sys.exit(f"cannot reach {self.url}: {failure.reason}")

    def call(self, method: str, path: str, body: Json | bytes | None = None) -> Json:
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        return dict(json.loads(self.send(method, path, data)))


def enter_results(api: Api, paired: Json, dice: random.Random) -> None:
    path = f"/tournaments/{paired['tournament']}/rounds/{paired['number']}"
    for table in paired["tables"]:
        winner = dice.randrange(len(table["entrants"]))
        api.call("PUT", f"{path}/tables/{table['number']}/result", {"winners": [winner]})


def run(api: Api, roster: bytes, dice: random.Random) -> str:
    """Plays the whole event, and returns its path."""
    settings = {
        "name": "School championship",
        "game": "slimetrail",
        "play": "board",
        "format": "swiss",
        "rounds": ROUNDS,
        "tiebreaks": ["BH/C1", "BH", "SB", "DE", "PS"],
        "keep_schools_apart": True,
    }
    event = f"/tournaments/{api.call('POST', '/tournaments', settings)['id']}"
    entrants = api.call("POST", f"{event}/entrants", roster)["items"]
    groups = api.call("POST", f"{event}/groups", {"size": GROUP_SIZE})["items"]
    print(f"{len(entrants)} entrants in {len(groups)} groups")

    for number in range(1, ROUNDS + 1):
        for paired in api.call("POST", f"{event}/groups/rounds", {"number": number})["items"]:
            enter_results(api, paired, dice)
        print(f"Groups: round {number} played")

    final = api.call("POST", f"{event}/final", {"promote": 1, "ties": "seed"})
    for number in range(1, ROUNDS + 1):
        paired = api.call("POST", f"/tournaments/{final['id']}/rounds", {"number": number})
        enter_results(api, paired, dice)
        print(f"Final: round {number} played")

    api.call("POST", f"{event}/finish", {})
    return event


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="the server")
    sample = Path(__file__).with_name("roster.csv")
    parser.add_argument("--roster", type=Path, default=sample, help="a CSV or xlsx file")
    parser.add_argument("--output", type=Path, default=Path("championship.xlsx"))
    options = parser.parse_args()

    roster = options.roster.read_bytes()
    api = Api(options.url.rstrip("/"))
    api.token = api.call("POST", "/players", {"name": "Organiser"})["token"]
    event = run(api, roster, random.Random(1))

    for row in api.call("GET", f"{event}/standings")["items"][:3]:
        print(f"{row['rank']}. {row['name']} ({row['school'] or 'no school'}): {row['points']:g}")
    options.output.write_bytes(api.send("GET", f"{event}/workbook"))
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
