from sqlalchemy import BigInteger, Boolean, Column, Table, Text

from backend.database import metadata

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    # The lease. It is a count and not a time, so that no two clocks have to agree.
    Column("beats", BigInteger, nullable=False),
    Column("alone", Boolean, nullable=False),
)
