"""Uses the client that openapi-python-client generates against a real server."""

import importlib
import json
import os
import pkgutil
import re
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar
from uuid import UUID

import edgewise_client
from edgewise_client import AuthenticatedClient, Client, models
from edgewise_client.api.championships import create_championship, upload_championship_roster
from edgewise_client.api.entrants import add_entrants, upload_roster
from edgewise_client.api.lobbies import create_match
from edgewise_client.api.matches import list_events, list_legal_moves
from edgewise_client.api.play import make_move, resign
from edgewise_client.api.players import sign_up
from edgewise_client.api.reports import get_standings, get_workbook
from edgewise_client.api.results import export_records, get_record, import_move_list
from edgewise_client.api.rounds import pair_round, set_result
from edgewise_client.api.server import list_games
from edgewise_client.api.tournaments import create_tournament, list_tournament_changes
from edgewise_client.types import File, Response
from websockets.sync.client import connect

URL = os.environ["EDGEWISE_URL"]
Model = TypeVar("Model")


def check_every_module() -> None:
    """Looks for faults of which the generator gives no warning."""
    for found in pkgutil.walk_packages(edgewise_client.__path__, "edgewise_client."):
        source = Path(importlib.import_module(found.name).__file__).read_text("utf-8")
        assert not re.search(r"type_\d", found.name), f"{found.name} is a variant with no name"
        assert "isinstance(body, list[" not in source, (
            f"{found.name} would raise TypeError: give its list and its file a route each"
        )


def assert_whole(parsed: Any, sent: Any) -> None:
    """The model holds all that was sent, and each part under a key that it declares."""
    if isinstance(sent, list):
        for parsed_item, item in zip(parsed, sent, strict=True):
            assert_whole(parsed_item, item)
    elif hasattr(parsed, "to_dict"):
        assert parsed.to_dict().keys() == sent.keys(), (parsed, sent)
        fields = {it.name.rstrip("_"): it.name for it in parsed.__attrs_attrs__}
        is_map = fields.keys() == {"additional_properties"}
        for key in [] if is_map else sent:
            assert_whole(getattr(parsed, fields[key]), sent[key])


def ok(answer: Response, kind: type[Model]) -> Model:
    assert isinstance(answer.parsed, kind), answer.content
    if kind is not File:
        assert_whole(answer.parsed, json.loads(answer.content))
    return answer.parsed


def text_file(text: str) -> File:
    return File(BytesIO(text.encode()))


def play_slimetrail(client: AuthenticatedClient) -> UUID:
    board = models.SlimetrailBoardHex(type_="hex", width=5, height=5)
    rules = models.SlimetrailRules(board=board)
    body = models.NewMatchSlimetrail(game="slimetrail", rules=rules, seat=models.SeatWord.ALL)
    match = ok(create_match.sync_detailed(client=client, body=body), models.CreatedMatchSlimetrail)
    assert match.rules.board == board

    move = ok(list_legal_moves.sync_detailed(match.id, client=client), models.LegalMoves).items[0]
    moved = make_move.sync_detailed(match.id, client=client, body=models.MoveRequest(move=move))
    assert ok(moved, models.MatchSlimetrail).state.token == move.to
    again = make_move.sync_detailed(match.id, client=client, body=models.MoveRequest(move=move))
    assert ok(again, models.Problem).code == "illegal_move"
    resign_as = models.SeatRequest(seat=0)
    ok(resign.sync_detailed(match.id, client=client, body=resign_as), models.MatchSlimetrail)

    events = ok(list_events.sync_detailed(match.id, client=client), models.PageEvent).items
    kinds = [models.EventCreatedSlimetrail, models.EventMove, models.EventResigned]
    assert [type(it) for it in events] == kinds, events
    return match.id


def play_graphomic(client: AuthenticatedClient) -> None:
    """Its rules and moves must not be taken for Slimetrail's, which also have a `to`."""
    games = ok(list_games.sync_detailed(client=client), models.PageGame).items
    game = next(it for it in games if isinstance(it, models.GameGraphomic))
    rules = next(it.rules for it in game.presets if it.name == "everything")
    body = models.NewMatchGraphomic(game="graphomic", rules=rules, seat=models.SeatWord.ALL)
    match = ok(create_match.sync_detailed(client=client, body=body), models.CreatedMatchGraphomic)

    moves = ok(list_legal_moves.sync_detailed(match.id, client=client, seat=0), models.LegalMoves)
    move = next(it for it in moves.items if isinstance(it, models.GraphomicMoveAdapt))
    request = models.MoveRequest(move=move, seat=0)
    ok(make_move.sync_detailed(match.id, client=client, body=request), models.MatchGraphomic)
    events = ok(list_events.sync_detailed(match.id, client=client), models.PageEvent).items
    assert isinstance(events[0].rules, models.GraphomicRules)
    assert events[1].move == move
    ok(get_record.sync_detailed(match.id, client=client), models.RecordGraphomic)


def watch(match: UUID) -> None:
    with connect(URL.replace("http", "ws", 1) + "/api/v1/ws") as socket:

        def ask(request: Any, kind: type[Model]) -> Model:
            socket.send(json.dumps(request.to_dict()))
            while (sent := json.loads(socket.recv(timeout=60)))["type"] == "presence":
                pass
            message = kind.from_dict(sent)
            assert_whole(message, sent)
            return message

        subscribe = models.ClientMessageSubscribeMatch(type_="subscribe", match=match)
        snapshot = ask(subscribe, models.ServerMessageSnapshot)
        assert isinstance(snapshot.match, models.MatchSlimetrail)
        refusal = ask(
            models.ClientMessageAbort(type_="abort", match=match), models.ServerMessageError
        )
        assert refusal.code == "missing_token", refusal
        subscribe.since = 2
        diff = ask(subscribe, models.ServerMessageDiff)
        assert isinstance(diff.event, models.EventResigned)
        assert models.PatchOperationReplace(op="replace", path="/version", value=3) in diff.patch


def move_files(client: AuthenticatedClient, finished: UUID) -> None:
    imported = import_move_list.sync_detailed(client=client, body=text_file("1. d4 c3 2. b2 a1"))
    assert ok(imported, models.MatchSlimetrail).state.token == "a1"
    lines = ok(export_records.sync_detailed(client=client), File).payload
    assert finished in [models.RecordSlimetrail.from_dict(json.loads(it)).id for it in lines]


def run_tournament(client: AuthenticatedClient) -> None:
    body = models.NewTournamentOther(name="Club night", game="other", game_name="Hex", rounds=1)
    event = ok(create_tournament.sync_detailed(client=client, body=body), models.TournamentOther).id
    listed = [models.NewEntrant(name="Eva")]
    ok(add_entrants.sync_detailed(event, client=client, body=listed), models.NewEntrants)
    roster = text_file("Name,School\nInês,Faro\n")
    entered = ok(upload_roster.sync_detailed(event, client=client, body=roster), models.NewEntrants)
    assert [(it.name, it.school) for it in entered.items] == [("Inês", "Faro")]

    ok(pair_round.sync_detailed(event, client=client, body=models.NewRound()), models.PairedRound)
    result = models.NewResult(winners=[0])
    ok(set_result.sync_detailed(event, 1, 1, client=client, body=result), models.EnteredResult)
    standings = ok(get_standings.sync_detailed(event, client=client), models.ReportStanding)
    assert [it.points for it in standings.items] == [1, 0]
    changes = list_tournament_changes.sync_detailed(event, client=client)
    kinds = {type(it) for it in ok(changes, models.PageTournamentChange).items}
    assert {models.TournamentChangeCreated, models.TournamentChangeResult} <= kinds
    workbook = ok(get_workbook.sync_detailed(event, client=client), File)
    assert "xl/workbook.xml" in zipfile.ZipFile(workbook.payload).namelist()


def enter_championship(client: AuthenticatedClient) -> None:
    body = models.NewChampionship(name="National")
    event = ok(create_championship.sync_detailed(client=client, body=body), models.Championship).id
    roster = text_file("Name,Game\nEva,Rastros\nIvo,Hex\n")
    entered = upload_championship_roster.sync_detailed(event, client=client, body=roster)
    assert len({it.tournament for it in ok(entered, models.NewEntrants).items}) == 2


def main() -> None:
    check_every_module()
    player = sign_up.sync_detailed(client=Client(URL), body=models.Naming(name="Ana"))
    client = AuthenticatedClient(URL, token=ok(player, models.NewPlayer).token)
    finished = play_slimetrail(client)
    play_graphomic(client)
    watch(finished)
    move_files(client, finished)
    run_tournament(client)
    enter_championship(client)
    print("the generated Python client works")


if __name__ == "__main__":
    main()
