"""The server's side: it tells its sockets what the operator has done."""

from sqlalchemy import func, select

from backend.accounts.lookup import current_users
from backend.admin.ordering import leave_order
from backend.admin.tables import orders
from backend.database import Database
from backend.play.door import Door
from backend.play.hall import Hall
from backend.watching.gallery import Gallery
from games.catalog import GAMES


class Orders:
    def __init__(self, database: Database, door: Door, hall: Hall, gallery: Gallery) -> None:
        self._database, self._door, self._hall, self._gallery = database, door, hall, gallery
        self._done = 0

    async def skip_earlier(self) -> None:
        async with self._database.read() as connection:
            self._done = await connection.scalar(select(func.max(orders.c.id))) or 0

    async def carry_out(self) -> None:
        async with self._database.read() as connection:
            rows = await connection.execute(select(orders).where(orders.c.id > self._done).order_by(orders.c.id))
        for order in rows:
            self._done = order.id
            match order.kind:
                case "broadcast":
                    await self._broadcast(order.id, order.details["text"])
                case "notices":
                    self._gallery.tell_watchers({"type": "notices"})
                case "logins":
                    self._door.end_logins(order.details["user"], order.details["ended"])
                case "ladders":
                    self._hall.changed_ladders.update(GAMES)
                case "user":
                    await self._announce_user(order.details["user"])

    async def _broadcast(self, order_id: int, text: str) -> None:
        reached = len(self._gallery.watchers) + len(self._door.connections)
        self._gallery.tell_everyone({"type": "broadcast", "id": order_id, "text": text})
        async with self._database.write() as connection:
            await leave_order(connection, "receipt", order=order_id, connections=reached)

    async def _announce_user(self, user_id: int) -> None:
        """Tells the sockets that a user was renamed or deleted."""
        self._gallery.tell_watchers({"type": "user", "id": user_id})
        self._hall.changed_ladders.update(GAMES)
        async with self._database.read() as connection:
            user = (await current_users(connection, [user_id])).get(user_id)
        if user:
            for match in self._hall.playing.values():
                match.update_user(user)
