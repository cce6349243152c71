from sqlalchemy import Column, ForeignKey, Table

from backend.database import metadata

# Its key is what gives a user one seat at a time, on whichever backend.
taken_seats = Table(
    "taken_seats",
    metadata,
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), nullable=False, index=True),
)
