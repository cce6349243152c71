"""The table of uploaded avatars."""

from sqlalchemy import Column, ForeignKey, LargeBinary, Table

from backend.infra.db.schema import metadata

avatars = Table(
    "avatars",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("png", LargeBinary, nullable=False),
)
