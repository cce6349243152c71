"""The replies about grades."""

from pydantic import BaseModel, Field


class GradeTable(BaseModel):
    """The grade sheet as text, for a preview."""

    finished: bool = Field(description="Whether the tournament is, so that the ranks are final.")
    submissions: int
    headers: list[str]
    rows: list[list[str]]
