"""A slow line to a server."""

import asyncio
import random
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace


@contextmanager
def delayed(server, round_trip_ms, jitter_ms=0):
    """Stands in for the server on another port. Each way takes half the time, plus up to the jitter."""
    loop, chance = asyncio.new_event_loop(), random.Random(0)

    async def carry(reader, writer):
        parcels = asyncio.Queue()

        async def collect():
            with suppress(OSError):
                while data := await reader.read(1 << 16):
                    parcels.put_nowait((loop.time() + (round_trip_ms / 2 + chance.uniform(0, jitter_ms)) / 1000, data))
            parcels.put_nowait(None)

        async def deliver():
            try:
                while parcel := await parcels.get():
                    await asyncio.sleep(parcel[0] - loop.time())
                    if not writer.is_closing():
                        writer.write(parcel[1])
            finally:
                writer.close()

        await asyncio.gather(collect(), deliver())

    async def join(reader, writer):
        with suppress(asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async def close():
        door.close()
        lines = asyncio.all_tasks() - {asyncio.current_task()}
        for line in lines:
            line.cancel()
        await asyncio.gather(*lines, return_exceptions=True)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    door = asyncio.run_coroutine_threadsafe(asyncio.start_server(join, "127.0.0.1", 0), loop).result()
    try:
        yield SimpleNamespace(port=door.sockets[0].getsockname()[1], http=server.http)
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
