"""Bots of several files, stored by content. Each version's source becomes its entry point."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_ENTRY_POINTS = {"python": "bot.py", "java": "Bot.java", "javascript": "bot.js", "cpp": "bot.cpp"}
_CHUNK_BYTES = 256 * 1024


def upgrade() -> None:
    contents = op.create_table(
        "file_contents",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.Integer(), nullable=False),
        sa.Column("sha256", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("uploaded_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="pk_file_contents"),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name="fk_file_contents_user_id", ondelete="CASCADE"),
        sa.UniqueConstraint("sha256", "user_id", name="uq_file_contents_sha256_user_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_file_contents_user_id", "file_contents", ["user_id"])
    op.create_index("ix_file_contents_uploaded_at", "file_contents", ["uploaded_at"])
    chunks = op.create_table(
        "file_chunks",
        sa.Column("content_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("content_id", "number", name="pk_file_chunks"),
        sa.ForeignKeyConstraint(
            ["content_id"], ["file_contents.id"], name="fk_file_chunks_content_id", ondelete="CASCADE"
        ),
    )
    files = op.create_table(
        "bot_version_files",
        sa.Column("bot_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("content_id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("bot_id", "number", "path", name="pk_bot_version_files"),
        sa.ForeignKeyConstraint(
            ["bot_id", "number"],
            ["bot_versions.bot_id", "bot_versions.number"],
            name="fk_bot_version_files_bot_id",
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["content_id"],
            ["file_contents.id"],
            name="fk_bot_version_files_content_id",
            deferrable=True,
            initially="DEFERRED",
        ),
    )
    op.create_index("ix_bot_version_files_content_id", "bot_version_files", ["content_id"])
    _move_sources(contents, chunks, files)
    op.drop_column("bot_versions", "source")
    op.add_column("bot_versions", sa.Column("message", sa.Text(), nullable=False, server_default=""))


def _move_sources(contents: sa.Table, chunks: sa.Table, files: sa.Table) -> None:
    """Store each source as a content of its owner's. Only one bot's versions are in memory at a time."""
    connection = op.get_bind()
    versions_of = sa.text("SELECT number, language, source FROM bot_versions WHERE bot_id = :bot ORDER BY number")
    shrink = sa.text("UPDATE bot_versions SET size = size - :moved WHERE bot_id = :bot AND number = :number")
    for bot_id, user_id in connection.execute(sa.text("SELECT id, user_id FROM bots ORDER BY id")).all():
        for number, language, source in connection.execute(versions_of, {"bot": bot_id}).all():
            data = source.encode()
            content = {"user_id": user_id, "sha256": hashlib.sha256(data).hexdigest(), "size": len(data)}
            content_id = connection.scalar(sa.select(contents.c.id).filter_by(**content))
            if content_id is None:
                content_id = connection.scalar(contents.insert().returning(contents.c.id), content)
                for index, start in enumerate(range(0, len(data), _CHUNK_BYTES)):
                    chunk = {"content_id": content_id, "number": index, "data": data[start : start + _CHUNK_BYTES]}
                    connection.execute(chunks.insert(), chunk)
            file = {"bot_id": bot_id, "number": number, "path": _ENTRY_POINTS[language], "content_id": content_id}
            connection.execute(files.insert(), file)
            connection.execute(shrink, {"moved": len(data), "bot": bot_id, "number": number})
