import asyncio
import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import NamedTuple

from .api import Match, NewSeek, ResultEntry, Standing, Tournament
from .bot import Accept, Bot, Choose, Enter
from .conversation import Conversation
from .http import Http
from .watch import Update, watch

POLL = 1.0


class Result(NamedTuple):
    result: ResultEntry
    cursor: str


class Standings(NamedTuple):
    tournament: Tournament
    leaders: list[Standing]


class Edgewise(Http):
    """A server, as one player or as nobody. Use it with `async with`.

    Paths are under `/api/v1`, and a refusal is raised as a `Problem`.
    """

    async def results(
        self, *, after: str | None = None, tournament: str | None = None, key: str | None = None
    ) -> AsyncGenerator[Result, None]:
        """Each result once, in order, without end. Give a `cursor` as `after` to go on from it."""
        while True:
            query = {"after": after, "tournament": tournament, "key": key}
            page = await self.get("/results", query, retry_for=math.inf)
            # Only a page has a cursor that notices a restore. An entry's number serves within one.
            for result in page["items"]:
                is_last = result is page["items"][-1]
                yield Result(result, page["next"] if is_last else str(result["entry"]))
            if page["next"] == after:
                await asyncio.sleep(POLL)
            after = page["next"]

    def watch(
        self, match_id: str, *, since: int | None = None, key: str | None = None
    ) -> AsyncGenerator[Update, None]:
        """A match as it stands, and then after each event, until it is over.

        `since` is the last version that you have seen, and 0 gives every event. `key` is the watch
        key of a private match.
        """
        return watch(self, match_id, since, key)

    async def watch_tournament(
        self, tournament_id: str, *, key: str | None = None
    ) -> AsyncGenerator[Standings, None]:
        """A tournament and its leaders as they stand, and again after changes, without end."""
        conversation = Conversation(self)
        async with aclosing(conversation.messages()) as messages:
            async for message in messages:
                if message["type"] == "connected":
                    await conversation.send(
                        {"type": "subscribe", "tournament": tournament_id, "key": key}
                    )
                elif message["type"] == "tournament":
                    yield Standings(message["tournament"], message["leaders"])

    async def run_bot(
        self,
        choose: Choose,
        *,
        accept: Accept | None = None,
        enter: Enter | None = None,
        seek: NewSeek | None = None,
        on_end: Callable[[Match], object] | None = None,
        games: int | None = None,
    ) -> None:
        """Answers challenges and invitations, and plays every turn.

        `choose(match, moves, seat)` picks one of the legal moves. `accept` picks challenges, and
        `enter` picks tournaments; by default the bot takes them all.
        `seek` asks for quick pairing whenever the bot has no match. `on_end` is called once for
        each match that ends. The bot stops once `games` have been played to a result.
        """
        games_left = math.inf if games is None else games
        await Bot(self, choose, accept, enter, seek, on_end, games_left).run()
