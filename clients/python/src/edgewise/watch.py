import copy
import math
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any, NamedTuple

import jsonpatch  # type: ignore[import-untyped]

from .api import Event, Match
from .conversation import Conversation
from .errors import UnknownVersion
from .http import Http


class Update(NamedTuple):
    match: Match
    event: Event | None
    """None for a snapshot, which may skip or repeat versions."""


def is_over(match: Match) -> bool:
    return match["status"] in ("finished", "aborted")


async def watch(
    http: Http, match_id: str, since: int | None, key: str | None
) -> AsyncGenerator[Update, None]:
    async def stored_at(version: int) -> Any:
        query = {"version": str(version), "key": key}
        try:
            return await http.get(f"/matches/{match_id}", query, retry_for=math.inf)
        except UnknownVersion:
            return None

    conversation = Conversation(http)
    match: Any = {}
    async with aclosing(conversation.messages()) as messages:
        async for message in messages:
            if message["type"] == "connected":
                if since:
                    # After a restore the same number may be another position, which diffs would
                    # not mend.
                    held, match = match, await stored_at(since)
                    if held and match and held != match:
                        yield Update(copy.deepcopy(match), None)
                    if not match:
                        since = None
                    elif is_over(match):
                        return
                await conversation.send(
                    {"type": "subscribe", "match": match_id, "since": since, "key": key}
                )
                continue
            if message["type"] == "snapshot":
                match = message["match"]
            elif message["type"] == "diff":
                match = jsonpatch.apply_patch(match, message["patch"], in_place=True)
            else:
                continue
            since = match["version"]
            # A copy, so that the caller may keep or change it.
            yield Update(copy.deepcopy(match), message.get("event"))
            if is_over(match):
                return
