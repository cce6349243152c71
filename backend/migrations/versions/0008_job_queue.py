"""The job queue, with a batch for each duel that is running, and what a league bot's games take."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_QUEUE_DUEL = """
    INSERT INTO jobs (kind, subject, priority, owner, start, stop, queued_at, not_before)
    VALUES ('duel', :duel, 'duel', :owner, :start, :stop, :at, :at)
"""


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Integer(), nullable=False),
        sa.Column("priority", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("stop", sa.Integer(), nullable=False),
        sa.Column("unit_seconds", sa.Float()),
        sa.Column("queued_at", sa.BigInteger(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("not_before", sa.BigInteger(), nullable=False),
        sa.Column("node", sa.Text()),
        sa.Column("token", sa.BigInteger()),
        sa.Column("runner", sa.Text()),
        sa.Column("claimed_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_jobs"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_jobs_node", "jobs", ["node"])
    op.create_index("ix_jobs_kind_subject", "jobs", ["kind", "subject"])
    op.create_index("ix_jobs_priority_owner", "jobs", ["priority", "owner"])
    op.create_table(
        "job_usage",
        sa.Column("priority", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("seconds", sa.Float(), nullable=False),
        sa.Column("noted_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("priority", "owner", name="pk_job_usage"),
    )
    op.add_column("duels", sa.Column("uncounted", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("league_entries", sa.Column("seconds_per_game", sa.Float()))

    running = sa.text(
        "SELECT duels.id, bots.user_id, duels.games, duels.score, duels.created_at"
        " FROM duels JOIN bots ON bots.id = duels.bot_id WHERE duels.status = 'running'"
    ).columns(score=sa.JSON())
    for duel in op.get_bind().execute(running).all():
        maps = {"start": len(duel.score["points"]) // 2, "stop": (duel.games + 1) // 2}
        job = {"duel": duel.id, "owner": f"user:{duel.user_id}", "at": duel.created_at}
        op.get_bind().execute(sa.text(_QUEUE_DUEL), job | maps)
