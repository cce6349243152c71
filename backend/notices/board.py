from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import select

from backend.database import Database
from backend.notices.tables import notices

SHOWN = 100


class Notice(BaseModel):
    id: int = Field(description="A later notice has a higher one.")
    title: str
    text: str = Field(description="Plain text, with line breaks.")
    created_at: datetime


class Board:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self) -> list[Notice]:
        async with self._database.read() as connection:
            rows = await connection.execute(select(notices).order_by(notices.c.id.desc()).limit(SHOWN))
        return [Notice.model_validate(row, from_attributes=True) for row in rows]
