"""A file that has been listed but not yet read."""

from collections.abc import Callable
from typing import NamedTuple


class Member(NamedTuple):
    """A file of a folder or an archive. Its path is as that names it, and has not been checked."""

    path: str
    size: int
    is_link: bool
    read: Callable[[], bytes]
