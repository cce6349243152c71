"""Turns an upload into a small square PNG that keeps nothing but its pixels."""

import asyncio
import errno
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterable

from anyio import CapacityLimiter, to_thread

from backend.features.profiles import avatar_decoder
from backend.features.profiles.avatar_decoder import (
    MAX_MEGAPIXELS,
    MAX_PHOTO_MEGAPIXELS,
    MAX_SECONDS,
    MAX_SIDE,
    Failure,
)
from backend.infra.errors import Reason, RefusedError

_DECODER = [sys.executable, "-P", avatar_decoder.__file__]
_ONE_AT_A_TIME = CapacityLimiter(1)
_MOST_WAITING = 64
_LIMITS: dict[int, str] = {
    Failure.SIDE_TOO_LONG: f"{MAX_SIDE:,} px",
    Failure.TOO_MANY_PIXELS: f"{MAX_MEGAPIXELS} MP",
    Failure.TOO_MANY_PHOTO_PIXELS: f"{MAX_PHOTO_MEGAPIXELS} MP",
}


async def reencode(upload: AsyncIterable[bytes]) -> bytes:
    try:
        return await _reencode(upload)
    except OSError as error:
        if error.errno == errno.ENOSPC:  # Other uploads fill the temporary folder.
            raise RefusedError(Reason.TOO_FAST, seconds=10) from None
        raise


async def _reencode(upload: AsyncIterable[bytes]) -> bytes:
    # In a file, so that uploads take no memory while they wait for their turn.
    with tempfile.TemporaryFile() as file:
        async for chunk in upload:
            await asyncio.to_thread(file.write, chunk)
        file.seek(0)
        if _ONE_AT_A_TIME.statistics().tasks_waiting >= _MOST_WAITING:
            raise RefusedError(Reason.TOO_FAST, seconds=10)
        return await to_thread.run_sync(_run_decoder, file.fileno(), limiter=_ONE_AT_A_TIME)


def _run_decoder(upload: int) -> bytes:
    try:
        done = subprocess.run(_DECODER, stdin=upload, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise RefusedError(Reason.PICTURE_UNDECODABLE) from None
    if done.returncode == 1:  # Python's own code: the decoder is at fault, not the picture.
        raise RuntimeError(f"The avatar decoder failed: {done.stderr.decode(errors='replace')}")
    if done.returncode in _LIMITS:
        raise RefusedError(Reason.TOO_LARGE, limit=_LIMITS[done.returncode])
    if done.returncode:
        unknown = done.returncode == Failure.NOT_A_PICTURE
        raise RefusedError(Reason.NOT_A_PICTURE if unknown else Reason.PICTURE_UNDECODABLE)
    return done.stdout
