"""Requests, which are repeated through outages wherever that is safe."""

import json
import os
import uuid
from collections.abc import AsyncIterator, Mapping
from typing import Any, Self, TypedDict, Unpack

import aiohttp

from .keyed import KEYED
from .problem import Problem, Unreachable
from .retry import Backoff

API = "/api/v1"
RETRY_FOR = 60.0
SILENCE = 20.0
# For what cannot be sent twice, and so is worth waiting for.
LONG_SILENCE = 300.0

Query = Mapping[str, str | int | bool | None]


class RequestOptions(TypedDict, total=False):
    idempotency_key: str
    """Your own, to repeat a command after your program restarts."""
    retry_for: float
    """For how many seconds to go on trying; 60 by default."""
    silence: float
    """For how many seconds the server may be silent in one attempt."""
    content_type: str
    """That of a body of bytes."""


class Http:
    def __init__(self, url: str | None = None, token: str | None = None) -> None:
        """Without a URL, it and the token are `EDGEWISE_URL` and `EDGEWISE_TOKEN`."""
        if url is None:
            url = os.environ.get("EDGEWISE_URL") or "http://127.0.0.1:8080"
            token = token or os.environ.get("EDGEWISE_TOKEN")
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"the server's URL must start with http:// or https://, not {url!r}")
        self.url = url.rstrip("/")
        self.token = token or None
        self._session: aiohttp.ClientSession | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    @property
    def session(self) -> aiohttp.ClientSession:
        if not self._session:
            self._session = aiohttp.ClientSession(
                # Each watched match holds a connection, and must not leave requests without one.
                connector=aiohttp.TCPConnector(limit=0),
                timeout=aiohttp.ClientTimeout(connect=SILENCE, sock_read=SILENCE),
            )
        return self._session

    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        query: Query | None = None,
        **options: Unpack[RequestOptions],
    ) -> Any:
        """Bytes go as they are, and anything else as JSON. A file comes back as bytes."""
        method = method.upper()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        is_keyed = bool(KEYED.fullmatch(f"{method} {path.partition('?')[0]}"))
        is_repeatable = is_keyed or method != "POST"
        if is_keyed:
            headers["Idempotency-Key"] = options.get("idempotency_key") or uuid.uuid4().hex
        if "content_type" in options:
            headers["Content-Type"] = options["content_type"]
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        params = {
            name: json.dumps(value) if isinstance(value, bool) else value
            for name, value in (query or {}).items()
            if value is not None
        }
        silence = options.get("silence", SILENCE if is_repeatable else LONG_SILENCE)
        backoff = Backoff(self.url, options.get("retry_for", RETRY_FOR))
        while True:
            try:
                return await self._attempt(
                    method, path, silence, data=data, params=params, headers=headers
                )
            except Problem as problem:
                # Only a 4xx answer says that nothing was changed.
                if not is_repeatable and (problem.status or 500) >= 500:
                    raise
                await backoff.wait_out(problem)

    async def _attempt(self, method: str, path: str, silence: float, **request: Any) -> Any:
        timeout = aiohttp.ClientTimeout(connect=silence, sock_read=silence)
        url = self.url + API + path
        try:
            async with self.session.request(
                method, url, timeout=timeout, skip_auto_headers=["Content-Type"], **request
            ) as response:
                content = await response.read()
        except aiohttp.InvalidURL:
            raise
        except (aiohttp.ClientError, TimeoutError) as cause:
            raise Unreachable(cause) from cause
        if response.ok:
            if response.status == 204:
                return None
            return json.loads(content) if response.content_type == "application/json" else content
        # A proxy's error page is not a problem document.
        problem = (
            Problem.of(json.loads(content))
            if response.content_type == "application/problem+json"
            else Unreachable(f"HTTP {response.status}")
        )
        seconds = response.headers.get("Retry-After", "")
        problem.retry_after = int(seconds) if seconds.isdecimal() else None
        raise problem

    async def get(
        self, path: str, query: Query | None = None, **options: Unpack[RequestOptions]
    ) -> Any:
        return await self.request("GET", path, None, query, **options)

    async def post(self, path: str, body: object = None, **options: Unpack[RequestOptions]) -> Any:
        return await self.request("POST", path, body, **options)

    async def put(self, path: str, body: object = None, **options: Unpack[RequestOptions]) -> Any:
        return await self.request("PUT", path, body, **options)

    async def patch(self, path: str, body: object = None, **options: Unpack[RequestOptions]) -> Any:
        return await self.request("PATCH", path, body, **options)

    async def delete(
        self, path: str, body: object = None, **options: Unpack[RequestOptions]
    ) -> Any:
        return await self.request("DELETE", path, body, **options)

    async def list(
        self, path: str, query: Query | None = None, **options: Unpack[RequestOptions]
    ) -> AsyncIterator[Any]:
        """Every item of a paged list. A page is read only once its first item is wanted."""
        query = dict(query or {})
        while True:
            page = await self.get(path, query, **options)
            for item in page["items"]:
                yield item
            # The results feed always has a `next`.
            if page.get("next") in (None, query.get("after")):
                return
            query["after"] = page["next"]
