"""The ASGI route that keeps a stream's connection once Django has finished with it."""

import asyncio
from contextlib import aclosing

from games.api.request_buffering import App, Message, Receive, Scope, Send
from games.api.streams.hub import hub
from games.api.streams.listeners import Listener

PATH = "/api/v1/events/stream"
# The operation leaves its listener in the list under this key of the ASGI scope.
ADMITTED = "quantum.listeners"


def holding_streams(django: App) -> App:
    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] != PATH or scope["method"] != "GET":
            return await django(scope, receive, send)
        admitted: list[Listener] = []

        async def send_without_ending(message: Message) -> None:
            await send(message | {"more_body": True} if admitted else message)

        await django(scope | {ADMITTED: admitted}, receive, send_without_ending)
        for listener in admitted:
            async with asyncio.TaskGroup() as group:
                either = [group.create_task(_pour(listener, send)), group.create_task(_disconnection(receive))]
                _, unfinished = await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                for task in unfinished:
                    task.cancel()
        return None

    return application


async def _pour(listener: Listener, send: Send) -> None:
    async with aclosing(hub.follow(listener)) as chunks:
        async for chunk in chunks:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body"})


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
