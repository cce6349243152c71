"""The tables of the job queue."""

from sqlalchemy import BigInteger, Column, Float, Index, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

# A row is a run of consecutive units of one batch. A claim splits the first few off into a row of their own, and a
# row is deleted in the transaction that stores its results.
jobs = Table(
    "jobs",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    # The kind chooses the handler, and the subject tells it which batch this is, such as a duel's id.
    Column("kind", Text, nullable=False),
    Column("subject", Integer, nullable=False),
    Column("priority", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("start", Integer, nullable=False),
    Column("stop", Integer, nullable=False),
    # What a unit of this batch last took, once one has been played.
    Column("unit_seconds", Float),
    Column("queued_at", Timestamp, nullable=False),
    # The claims in a row that brought no result, and when the next may be made.
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("not_before", Timestamp, nullable=False),
    # The claim. It holds while its backend has a lease in `nodes`, and a result is stored only with its token.
    Column("node", Text, index=True),
    Column("token", BigInteger),
    Column("runner", Text),  # With no claim: the runner of the last failure.
    Column("claimed_at", Timestamp),
    Index(None, "kind", "subject"),
    Index(None, "priority", "owner"),
    sqlite_autoincrement=True,
)

# The seconds that each owner's bots have held a place in each class, as they counted at `noted_at`.
job_usage = Table(
    "job_usage",
    metadata,
    Column("priority", Text, primary_key=True),
    Column("owner", Text, primary_key=True),
    Column("seconds", Float, nullable=False),
    Column("noted_at", Timestamp, nullable=False),
)
