"""Turns an upload into a small square PNG that keeps nothing but its pixels."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageOps

from backend.refusals import Reason, RefusedError

SIZE = 256
MAX_MEGAPIXELS = 16
MAX_PHOTO_MEGAPIXELS = 64
"""For a JPEG as cameras write it, which can be shrunk while it is read."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_THREAD = ThreadPoolExecutor(1, "avatars")  # One at a time bounds the memory.
Image.MAX_IMAGE_PIXELS = None  # Ours is lower, and names itself.


async def reencode(upload: bytes) -> bytes:
    return await asyncio.wrap_future(_THREAD.submit(_reencode, upload))


def _reencode(upload: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as opened:
            photo = opened.format in ("JPEG", "MPO") and not opened.info.get("progressive")
            megapixels = MAX_PHOTO_MEGAPIXELS if photo else MAX_MEGAPIXELS
            if opened.width * opened.height > megapixels * 2**20:
                raise RefusedError(Reason.TOO_LARGE, limit=f"{megapixels} MP")
            opened.draft("RGB", (SIZE, SIZE))
            picture: Image.Image = opened
            if picture.mode == "I;16":  # Converting would clip it to white.
                picture = picture.point(lambda level: level / 256)
            if picture.mode != "RGBA":
                picture = picture.convert("RGBA")
            # Turned upright last, when it is small.
            square = ImageOps.exif_transpose(ImageOps.fit(picture, (SIZE, SIZE), Image.Resampling.LANCZOS))
    except RefusedError:
        raise
    except Exception:  # Each decoder fails in its own way.
        raise RefusedError(Reason.NOT_A_PICTURE) from None
    square.info.clear()
    file = io.BytesIO()
    square.save(file, "PNG")
    return file.getvalue()
