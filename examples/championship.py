#!/usr/bin/env python3
"""Runs a national championship on an Edgewise server, from one roster to the certificates.

It has the size of Portugal's: 1,800 pupils in 12 tournaments, each played in groups and a final.
The pupils are invented, and since the games are played on boards, dice stand in for their results.
"""

import argparse
import csv
import io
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

GAMES_BY_CATEGORY = {
    "1.º ciclo": ["Semáforo", "Gatos & Cães", "Rastros"],
    "2.º ciclo": ["Gatos & Cães", "Rastros", "Produto"],
    "3.º ciclo": ["Produto", "Dominório", "Atari Go"],
    "Secundário": ["Produto", "Dominório", "Atari Go"],
}
SCHOOLS = 150
GROUP_SIZE = 12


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


def invented_roster() -> bytes:
    """Each school sends one pupil to each tournament."""
    sections = [(age, game) for age, games in GAMES_BY_CATEGORY.items() for game in games]
    places = [(school, *section) for school in range(1, SCHOOLS + 1) for section in sections]
    file = io.StringIO()
    rows = csv.writer(file, delimiter=";")
    rows.writerow(["Nome", "Escola", "Ciclo", "Jogo"])
    for pupil, (school, category, game) in enumerate(places, start=1):
        rows.writerow([f"Aluno {pupil}", f"Escola {school}", category, game])
    return file.getvalue().encode()


def play_open_tables(api: Api, championship: str, dice: random.Random) -> int:
    """Enters a result wherever a room is waiting for one, and returns how many that was."""
    entered = 0
    for room in api.call("GET", f"{championship}/rooms")["items"]:
        tables = f"/tournaments/{room['stage']}/rounds/{room['round']}/tables"
        for table in room["open_tables"]:
            api.call("PUT", f"{tables}/{table['number']}/result", {"winners": [dice.randrange(2)]})
            entered += 1
    return entered


def run(api: Api, roster: bytes, dice: random.Random) -> str:
    """Plays the whole day, and returns the championship's path."""
    settings = {"name": "National championship", "rounds": 4, "school_limit": 1}
    championship = f"/championships/{api.call('POST', '/championships', settings)['id']}"
    entered = api.call("POST", f"{championship}/entrants", roster)
    for warning in entered["warnings"]:
        print(f"Warning: {warning}")
    tournaments = api.call("GET", championship)["tournaments"]
    paths = [f"/tournaments/{tournament['id']}" for tournament in tournaments]
    groups = [api.call("POST", f"{path}/groups", {"size": GROUP_SIZE})["items"] for path in paths]
    count = sum(map(len, groups))
    print(f"{len(entered['items'])} pupils in {len(paths)} tournaments and {count} groups")

    for number in range(1, tournaments[0]["rounds"] + 1):
        for path in paths:
            api.call("POST", f"{path}/groups/rounds", {"number": number})
        print(f"Groups, round {number}: {play_open_tables(api, championship, dice)} games")

    # Whoever starts has an advantage, so each pairing of a final is two games.
    promotion = {"promote": 1, "ties": "seed", "format": "knockout", "games": 2}
    finals = [api.call("POST", f"{path}/final", promotion) for path in paths]
    for number in range(1, max(final["rounds"] for final in finals) + 1):
        for final in finals:
            if number <= final["rounds"]:
                api.call("POST", f"/tournaments/{final['id']}/rounds", {"number": number})
        games = play_open_tables(api, championship, dice)
        deciders = play_open_tables(api, championship, dice)
        print(f"Finals, round {number}: {games} games, and {deciders} to decide level pairings")

    for path in paths:
        api.call("POST", f"{path}/finish", {})
    return championship


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8080", help="the server")
    parser.add_argument("--roster", type=Path, help="a spreadsheet with a column for the game")
    parser.add_argument("--output", type=Path, default=Path("championship.xlsx"))
    options = parser.parse_args()

    roster = options.roster.read_bytes() if options.roster else invented_roster()
    api = Api(options.url.rstrip("/"))
    api.token = api.call("POST", "/players", {"name": "Organiser"})["token"]
    championship = run(api, roster, random.Random(1))

    certificates = api.call("GET", f"{championship}/certificates")["items"]
    for row in sorted(certificates, key=lambda row: row["tournament_name"]):
        if row["place"] == 1:
            print(f"Champion of {row['tournament_name']}: {row['name']} ({row['school']})")
    print(f"{len(certificates)} certificates")
    for row in api.call("GET", f"{championship}/schools")["items"][:3]:
        print(f"{row['rank']}. {row['school']}: {row['points']:g} points")
    options.output.write_bytes(api.send("GET", f"{championship}/workbook"))
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
