"""A program that reads a picture on standard input and writes its middle square as a small PNG.

It is a process of its own so that its memory can be capped: a file's header does not tell what a decoder will take.
"""

import io
import sys
from collections.abc import Callable
from enum import IntEnum

from PIL import AvifImagePlugin, Image, ImageOps, UnidentifiedImageError

SIZE = 256
MAX_SIDE = 65_535
MAX_MEGAPIXELS = 16
MAX_PHOTO_MEGAPIXELS = 64
"""The pixel limit for the formats that cameras write."""
MAX_MEGABYTES = 450
MAX_SECONDS = 60
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF")
_STRIP_ROWS = 16

_Box = tuple[int, int, int, int]


class Failure(IntEnum):
    """The exit codes with which this program refuses a picture."""

    NOT_A_PICTURE = 10
    SIDE_TOO_LONG = 11
    TOO_MANY_PIXELS = 12
    TOO_MANY_PHOTO_PIXELS = 13
    UNDECODABLE = 14


def _check_size(size: tuple[int, int], photo: bool) -> None:
    if max(size) > MAX_SIDE:
        sys.exit(Failure.SIDE_TOO_LONG)
    if size[0] * size[1] > (MAX_PHOTO_MEGAPIXELS if photo else MAX_MEGAPIXELS) * 2**20:
        sys.exit(Failure.TOO_MANY_PHOTO_PIXELS if photo else Failure.TOO_MANY_PIXELS)


def _middle_square(size: tuple[int, int], crop: Callable[[_Box], Image.Image]) -> Image.Image:
    """Crop and shrink a picture strip by strip, so that there is never a second copy at full size."""
    factor = max(1, min(size) // (2 * SIZE))
    side = min(size) // factor * factor
    left, top = (size[0] - side) // 2, (size[1] - side) // 2
    square = Image.new("RGBA", (side // factor, side // factor))
    for row in range(0, side, factor * _STRIP_ROWS):
        strip = crop((left, top + row, left + side, top + min(side, row + factor * _STRIP_ROWS)))
        if strip.mode == "I;16":  # Converting would clip it to white.
            strip = strip.point(lambda level: level / 256)
        square.paste(strip.convert("RGBA").reduce(factor), (0, row // factor))
    return square.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def _from_pillow(picture: Image.Image) -> Image.Image:
    _check_size(picture.size, picture.format in ("JPEG", "MPO", "AVIF") and not picture.info.get("progressive"))
    picture.draft("RGB", (SIZE, SIZE))
    square = _middle_square(picture.size, picture.crop)
    square.info = picture.info
    return ImageOps.exif_transpose(square)


def _from_heic(upload: bytes) -> Image.Image:
    """Read libheif's own pixels, which are upright already. The Pillow plugin would copy them all."""
    import pi_heif  # type: ignore[import-untyped]

    pi_heif.options.DECODE_THREADS = 0
    try:
        photo = pi_heif.open_heif(io.BytesIO(upload), remove_stride=False)
    except ValueError:
        sys.exit(Failure.NOT_A_PICTURE)
    _check_size(photo.size, photo=True)
    pixels, stride = photo.data, photo.stride

    def crop(box: _Box) -> Image.Image:
        left, top, right, bottom = box
        rows = bytes(pixels[top * stride : bottom * stride])
        strip = Image.frombytes(photo.mode, (right, bottom - top), rows, "raw", photo.mode, stride)
        return strip.crop((left, 0, right, bottom - top))

    return _middle_square(photo.size, crop)


def _decode(upload: bytes) -> Image.Image:
    pixels = 0
    try:
        try:
            picture = Image.open(io.BytesIO(upload), formats=_FORMATS)
        except UnidentifiedImageError:
            pixels = MAX_PHOTO_MEGAPIXELS * 2**20
            return _from_heic(upload)
        pixels = picture.width * picture.height
        return _from_pillow(picture)
    except MemoryError:
        sys.exit(Failure.UNDECODABLE)
    except Exception:  # Each decoder fails in its own way, and some report a lack of memory as damage.
        sys.exit(Failure.UNDECODABLE if pixels > MAX_MEGAPIXELS * 2**20 else Failure.NOT_A_PICTURE)


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEGABYTES << 20, MAX_MEGABYTES << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (2 * MAX_SECONDS, 2 * MAX_SECONDS))  # In case the backend is killed.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    Image.MAX_IMAGE_PIXELS = None  # Our own limit is lower, and has a clear error.
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    square = _decode(sys.stdin.buffer.read())
    square.info = {}
    file = io.BytesIO()
    square.save(file, "PNG")
    sys.stdout.buffer.write(file.getvalue())


if __name__ == "__main__":
    main()
