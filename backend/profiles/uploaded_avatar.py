"""Turns an upload into a small square PNG that keeps nothing but its pixels."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

from PIL import Image, ImageOps

from backend.refusals import Reason, RefusedError

SIZE = 256
MAX_MEGAPIXELS = 40
"""As decoded. A JPEG is decoded at up to an eighth of its width, so any camera's fits."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_THREAD = ThreadPoolExecutor(1, "avatars")  # One at a time bounds the memory.
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit would count a JPEG at full size.


async def reencode(upload: bytes) -> bytes:
    return await asyncio.wrap_future(_THREAD.submit(_reencode, upload))


def _reencode(upload: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(upload), formats=_FORMATS) as opened:
            full_size = opened.width * opened.height
            opened.draft("RGB", (SIZE, SIZE))
            if max(opened.width * opened.height, full_size // 6) > MAX_MEGAPIXELS * 10**6:
                raise RefusedError(Reason.TOO_LARGE, limit=f"{MAX_MEGAPIXELS} MP")
            picture = ImageOps.exif_transpose(opened)
            if picture.mode == "I;16":  # Converting would clip it to white.
                picture = picture.point(lambda level: level / 256)
            square = ImageOps.fit(picture.convert("RGBA"), (SIZE, SIZE), Image.Resampling.LANCZOS)
    except RefusedError:
        raise
    except Exception:  # Each decoder fails in its own way.
        raise RefusedError(Reason.NOT_A_PICTURE) from None
    square.info.clear()
    file = io.BytesIO()
    square.save(file, "PNG")
    return file.getvalue()
