"""Compares the standings printed by the `random_events` example with those of gacrux.

gacrux exits 0 whatever it finds, so its values are read back and compared here.
"""

import importlib
import json
import sys
import tempfile
from pathlib import Path
from typing import Any
from unittest.mock import patch

Event = dict[str, Any]
# By start number: the rank, the points, then each tie-break.
Rows = dict[int, list[float]]


def our_rows(event: Event) -> Rows:
    rows = {}
    for row in event["standings"]:
        tiebreaks = [value for _, value in row["tiebreaks"]]
        rows[row["entrant"] + 1] = [row["rank"], row["points"], *tiebreaks]
    return rows


def fide_rows(event: Event) -> Rows:
    checker = importlib.import_module("gacrux.tiebreakchecker").tiebreakchecker
    settings = event["settings"]
    with tempfile.TemporaryDirectory() as scratch:
        report, answer = Path(scratch, "event.trf"), Path(scratch, "answer.txt")
        report.write_bytes(event["trf"].encode())
        arguments = ["gacrux", "-i", str(report), "-o", str(answer), "-dT"]
        arguments += ["-s" if settings["format"] == "swiss" else "-p"]
        arguments += ["-n", str(event["rounds"]), "-t", "PTS", *settings["tiebreaks"]]
        with patch.object(sys, "argv", arguments):
            checker().common_main()
        header, *lines = answer.read_text().splitlines()
    if not header.startswith("StartNo"):
        sys.exit(f"seed {event['seed']}: gacrux says {header} {lines}")
    cells = [line.split("\t") for line in lines]
    return {int(number): [float(value) for value in rest] for number, *rest in cells}


def differences(event: Event) -> list[str]:
    ours, theirs = our_rows(event), fide_rows(event)
    if ours.keys() != theirs.keys():
        return [f"seed {event['seed']}: gacrux read other entrants"]
    names = ["rank", "points", *event["settings"]["tiebreaks"]]
    return [
        f"seed {event['seed']}, number {number}: {name} is {our}, but gacrux has {their}"
        for number in ours
        for name, our, their in zip(names, ours[number], theirs[number], strict=True)
        if our != their
    ]


def main() -> None:
    events = [json.loads(line) for line in sys.stdin]
    found = [line for event in events for line in differences(event)]
    if found:
        sys.exit("\n".join([*found[:20], f"{len(found)} values differ"]))

    # An earlier date selects the 2024 rules, which have no cap on the dummy's score.
    backdated = ({**event, "trf": event["trf"].replace("042 2026", "042 2025")} for event in events)
    if not any(differences(event) for event in backdated):
        sys.exit("the check is blind: the 2024 rules gave the same values")

    entrants = sum(len(event["standings"]) for event in events)
    print(f"gacrux agrees on {entrants} entrants in {len(events)} events")


if __name__ == "__main__":
    main()
