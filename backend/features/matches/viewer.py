"""The route parameter for who is looking at a match."""

from typing import Annotated

from fastapi import Depends

from backend.features.accounts.dependencies import AnyCaller


async def _viewer(caller: AnyCaller) -> int | None:
    return caller.user_id


Viewer = Annotated[int | None, Depends(_viewer)]
"""The user's id, or None for a visitor and for an expired token."""
