"""A Schemathesis hook that aims requests at real matches, since a generated id only finds a 404."""

import itertools
import os
import re

import requests
import schemathesis

API = os.environ["EDGEWISE_URL"] + "/api/v1"
TOKEN = os.environ["EDGEWISE_TOKEN"]
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

SLIMETRAIL = {"game": "slimetrail", "clock": {"initial_ms": 600_000, "increment_ms": 0}}
GRAPHOMIC = {"game": "graphomic", "rules": {"players": 2}}

# How to create a match, and what the rival then does in it. None keeps the generated id.
SITUATIONS = itertools.cycle(
    [
        (SLIMETRAIL, ["join"]),
        (GRAPHOMIC, ["join"]),
        ({**SLIMETRAIL, "visibility": "unlisted"}, []),
        (SLIMETRAIL, ["join", "offer-draw"]),
        ({**SLIMETRAIL, "rated": True}, ["join", "resign"]),
        ({**GRAPHOMIC, "rated": True}, ["join", "resign"]),
        None,
    ]
)

session = requests.Session()
session.trust_env = False


def post(path, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = session.post(API + path, json=body, headers=headers, timeout=60)
    answer.raise_for_status()
    return answer.json()


RIVAL = post("/players", {"name": "Rui"})["token"]


@schemathesis.hook
def before_call(context, case, kwargs):
    is_about_a_match = case.path.startswith("/api/v1/matches/{id}")
    if not is_about_a_match or not UUID.fullmatch(str(case.path_parameters.get("id"))):
        return
    if situation := next(SITUATIONS):
        request, commands = situation
        match = post("/matches", request, TOKEN)["id"]
        for command in commands:
            post(f"/matches/{match}/{command}", {}, RIVAL)
        case.path_parameters["id"] = match
