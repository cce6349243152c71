"""The ladder as the API shows it."""

from typing import Literal

from pydantic import BaseModel, Field

from backend.infra.identity import User

Sort = Literal["points", "rating"]


class Standing(BaseModel):
    rank: int = Field(
        description="In the order asked for, which is by points unless `sort` says otherwise. Equals share a rank."
    )
    user: User
    points: int
    rating: int | None = Field(description="Skill, by openskill. None until the first rated match.")
    uncertainty: int | None = Field(description="Two standard deviations of the rating.")
    wins: int
    draws: int
    losses: int
    match: int | None = Field(description="Where the ranking is by best score, the match that made it.")


class LadderPage(BaseModel):
    items: list[Standing]
    next: str | None
    total: int
