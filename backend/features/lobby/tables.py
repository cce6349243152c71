"""The table of queue tickets."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

# The queue. It is in the database so that one transaction decides between leaving it and being seated.
tickets = Table(
    "tickets",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("serial", BigInteger, nullable=False),
    Column("node", ForeignKey("nodes.id", ondelete="CASCADE"), nullable=False),
    Column("game", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("player", JSON, nullable=False),
    Column("bot_id", Integer),
    Column("since", Timestamp, nullable=False),
)
