"""Reading notices."""

from sqlalchemy import select

from backend.features.notices.schemas import Notice
from backend.features.notices.tables import notices
from backend.infra.db.database import Database

SHOWN = 100


class NoticeService:
    """Reads the operator's notices. `kob admin` writes them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self) -> list[Notice]:
        async with self._database.read() as connection:
            rows = await connection.execute(select(notices).order_by(notices.c.id.desc()).limit(SHOWN))
        return [Notice.model_validate(row, from_attributes=True) for row in rows]
