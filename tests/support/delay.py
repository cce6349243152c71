"""A TCP proxy that adds latency."""

import asyncio
import random
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace


@contextmanager
def delayed(server, round_trip_ms, jitter_ms=0):
    """Proxy the server on another port. Each direction takes half the round trip, plus up to the jitter."""
    loop, rng = asyncio.new_event_loop(), random.Random(0)

    async def forward(reader, writer):
        chunks = asyncio.Queue()

        async def collect():
            with suppress(OSError):
                while data := await reader.read(1 << 16):
                    chunks.put_nowait((loop.time() + (round_trip_ms / 2 + rng.uniform(0, jitter_ms)) / 1000, data))
            chunks.put_nowait(None)

        async def deliver():
            try:
                while chunk := await chunks.get():
                    await asyncio.sleep(chunk[0] - loop.time())
                    if not writer.is_closing():
                        writer.write(chunk[1])
            finally:
                writer.close()

        await asyncio.gather(collect(), deliver())

    async def handle_connection(reader, writer):
        with suppress(asyncio.CancelledError):
            upstream_reader, upstream_writer = await asyncio.open_connection("127.0.0.1", server.port)
            await asyncio.gather(forward(reader, upstream_writer), forward(upstream_reader, writer))

    async def close():
        listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(handle_connection, "127.0.0.1", 0), loop).result()
    try:
        yield SimpleNamespace(port=listener.sockets[0].getsockname()[1], http=server.http)
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
