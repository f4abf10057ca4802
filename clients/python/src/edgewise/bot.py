import asyncio
import inspect
import json
import math
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from .api import Invitation, Match, Move, NewSeek
from .conversation import Conversation, Message
from .errors import AlreadyResigned, IllegalMove, MatchOver, NotYourTurn, StaleVersion, UnknownMatch
from .http import Http, Query
from .problem import Problem
from .retry import Backoff, log
from .watch import is_over

T = TypeVar("T")

Choose = Callable[[Match, list[Move], int], Move | Awaitable[Move]]
Accept = Callable[[Match], bool | Awaitable[bool]]
Enter = Callable[[Invitation], bool | Awaitable[bool]]


async def settled(value: T | Awaitable[T]) -> T:
    return await value if inspect.isawaitable(value) else value


def guard_of(match: Match) -> dict[str, int]:
    """What must still hold when a move arrives."""
    # In free order everyone thinks at once, and a bot that started again after each rival's move
    # would run out of time.
    if match["game"] == "graphomic" and match["rules"]["order"] == "free":
        return {"expected_phase": match["state"]["phase"]}
    return {"expected_version": match["version"]}


@dataclass
class Bot:
    http: Http
    choose: Choose
    accept: Accept | None
    enter: Enter | None
    seek: NewSeek | None
    on_end: Callable[[Match], object] | None
    games_left: float

    player: str = ""
    # The newest match at the last connection. Ids rise with time.
    newest: str | None = None
    unfinished: set[str] = field(default_factory=set)
    ended: set[str] = field(default_factory=set)
    # The matches that it is acting in, and whether news of each has come meanwhile.
    busy: dict[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.conversation = Conversation(self.http)
        self.thinking = asyncio.Lock()
        # Each match goes at its own pace, and a failure in any stops the bot.
        self.tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        self.player = (await self.get("/players/me"))["id"]
        try:
            async with self.tasks, aclosing(self.conversation.messages()) as messages:
                while self.games_left > 0:
                    await self.hear(await anext(messages))
                raise Stop
        except ExceptionGroup as failures:
            failure = failures.exceptions[0]
        cause = failure.__cause__ if isinstance(failure, Stop) else failure
        if cause is not None:
            raise cause

    async def get(self, path: str, query: Query | None = None) -> Any:
        return await self.http.get(path, query, retry_for=math.inf)

    async def post(self, path: str, body: object = None) -> Any:
        return await self.http.post(path, body, retry_for=math.inf)

    async def hear(self, message: Message) -> None:
        match message["type"]:
            case "connected":
                await self.conversation.send({"type": "subscribe", "feed": "me"})
            case "subscribed":
                await self.catch_up()
                await self.look_for_a_game()
            case "invited":
                invitation = message["invitation"]
                is_wanted = not self.enter or await settled(self.enter(invitation))
                await self.answer(f"/tournaments/{invitation['tournament']}", is_wanted)
            case "match_ended" if message["match"]["id"] not in self.ended:
                await self.note(message["match"])
                await self.look_for_a_game()
            case "match_started":
                await self.note(message["match"])
            case "challenged" | "your_turn":
                match = message["match"]
                await self.note(match)
                is_busy = self.busy[match["id"]] = match["id"] in self.busy
                if not is_busy:
                    self.tasks.create_task(self.attend(match))

    async def catch_up(self) -> None:
        """The feed repeats what is waiting, but not what ended while the bot was away."""
        is_first = self.newest is None
        recent: list[Match] = []
        query: Query = {"player": self.player, "limit": 10}
        async for match in self.http.list("/matches", query, retry_for=math.inf):
            if match["id"] <= (self.newest or ""):
                break
            recent.append(match)
            if is_first:
                break
        self.newest = recent[0]["id"] if recent else self.newest or ""
        for match_id in sorted(self.unfinished):
            try:
                match = await self.get(f"/matches/{match_id}")
            except UnknownMatch:
                # A match goes when its tournament is deleted.
                self.unfinished.discard(match_id)
            else:
                await self.note(match)
        for match in reversed(recent):
            if not (is_first and is_over(match)):
                await self.note(match)

    async def note(self, match: Match) -> None:
        if match["id"] in self.ended or self.games_left <= 0:
            return
        if match["status"] == "playing":
            self.unfinished.add(match["id"])
        if not is_over(match):
            return
        self.unfinished.discard(match["id"])
        self.ended.add(match["id"])
        if not self.seats_in(match):
            return
        if match["status"] == "finished":
            self.games_left -= 1
        if self.on_end:
            await settled(self.on_end(match))

    async def look_for_a_game(self) -> None:
        if self.seek and not self.unfinished and self.games_left > 0:
            await self.conversation.send({**self.seek, "type": "seek"})

    def seats_in(self, match: Match) -> list[int]:
        seats = enumerate(match["seats"])
        return [seat for seat, player in seats if player and player["id"] == self.player]

    async def attend(self, match: Match) -> None:
        """Acts in a match until nothing there waits for the bot."""
        match_id = match["id"]
        try:
            while True:
                act = self.answer_challenge if match["status"] == "open" else self.take_turns
                await act(match)
                if not self.busy[match_id]:
                    return
                self.busy[match_id] = False
                match = await self.get(f"/matches/{match_id}")
        except UnknownMatch:
            self.unfinished.discard(match_id)
        finally:
            del self.busy[match_id]

    async def answer_challenge(self, match: Match) -> None:
        if self.seats_in(match):
            return
        is_wanted = not self.accept or await settled(self.accept(match))
        has_joined = await self.answer(f"/matches/{match['id']}", is_wanted)
        if has_joined and match["id"] not in self.ended:
            self.unfinished.add(match["id"])

    async def answer(self, path: str, is_wanted: bool) -> bool:
        """Says whether the bot has joined."""
        backoff = Backoff(self.http.url)
        while True:
            try:
                await self.post(f"{path}/{'join' if is_wanted else 'decline'}")
                return is_wanted
            except Problem as problem:
                if not problem.is_passing:
                    # The offer may have been taken back, which is no reason to stop playing.
                    log.warning("%s: %s", self.http.url, problem)
                    return False
                # A tournament's answer takes no key, but giving it twice does no harm.
                await backoff.wait_out(problem)

    async def take_turns(self, match: Match) -> None:
        path = f"/matches/{match['id']}"
        # A draw offer or time given back changes only the version, so the choice stands.
        chosen_in = None
        while seats := [seat for seat in self.seats_in(match) if seat in match["to_move"]]:
            seat, version, guard = seats[0], match["version"], guard_of(match)
            with suppress(StaleVersion, NotYourTurn, AlreadyResigned, MatchOver):
                legal = await self.get(f"{path}/legal-moves", {"seat": seat})
                if legal["version"] == version:
                    position = json.dumps([seat, match["rules"], match["state"]])
                    if position != chosen_in:
                        move, chosen_in = await self.think(match, legal["items"], seat), position
                    body = {"seat": seat, "move": move, **guard}
                    try:
                        match, chosen_in = await self.post(f"{path}/moves", body), None
                    except IllegalMove:
                        # Another player's move may have spoilt a choice that was legal.
                        match = await self.get(path)
                        if "expected_version" in guard or match["version"] == version:
                            raise
                    continue
            match = await self.get(path)

    async def think(self, match: Match, moves: list[Move], seat: int) -> Move:
        # In a thread, so that a long search leaves the socket alive. One at a time, so that
        # `choose` needs no locks of its own.
        try:
            async with self.thinking:
                choice = await asyncio.to_thread(self.choose, match, moves, seat)
            return await settled(choice)
        except Problem as problem:
            # A refusal of a request in `choose` must not pass for one that the bot recovers from.
            raise Stop from problem


class Stop(Exception):
    """Ends the bot's tasks, since a task group has no other way to. `run` raises its cause."""
