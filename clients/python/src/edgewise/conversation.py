"""A WebSocket that reconnects by itself, and signs in again."""

from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

import aiohttp

from .http import API, Http
from .problem import Problem, Unreachable
from .retry import Backoff

# A dead network closes nothing, so silence has to count as a lost connection.
HEARTBEAT = 15.0

Message = dict[str, Any]


class Conversation:
    def __init__(self, http: Http) -> None:
        self._http = http
        self._link: aiohttp.ClientWebSocketResponse[bool] | None = None

    async def send(self, message: Message) -> None:
        """A lost connection drops the message, and `connected` comes again."""
        if self._link:
            with suppress(aiohttp.ClientError, ConnectionError):
                await self._link.send_json(message)

    async def messages(self) -> AsyncGenerator[Message, None]:
        """With `connected` at the start of each connection. A lasting refusal is raised."""
        http = self._http
        backoff = Backoff(http.url)
        while True:
            problem: Problem = Unreachable()
            try:
                async with http.session.ws_connect(
                    f"{http.url}{API}/ws", heartbeat=HEARTBEAT, max_msg_size=0
                ) as self._link:
                    # Either is answered, which shows that the server is up.
                    auth = {"type": "auth", "token": http.token}
                    await self.send(auth if http.token else {"type": "ping"})
                    async for frame in self._link:
                        if frame.type != aiohttp.WSMsgType.TEXT:
                            break
                        message = frame.json()
                        if message["type"] == "error":
                            problem = Problem.of(message)
                            break
                        if message["type"] in ("authenticated", "pong"):
                            backoff.reset()
                            message = {"type": "connected"}
                        yield message
            except aiohttp.InvalidURL:
                raise
            except (aiohttp.ClientError, TimeoutError) as cause:
                problem = Unreachable(cause)
            await backoff.wait_out(problem)
