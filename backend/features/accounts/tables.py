"""The tables of users, their ways of logging in and signing up, and signing keys."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Table, Text

from backend.infra.db.schema import Timestamp, metadata

users = Table(
    "users",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("banned", Boolean, nullable=False, default=False, index=True),
    # Part of the avatar's address, so that a new picture gets past caches.
    Column("avatar_version", Integer, nullable=False, default=0),
    Column("role", Text, nullable=False, server_default="user"),
    Index(None, "role", "id"),
    sqlite_autoincrement=True,
)

# A token works only while its row is here, which is what lets a login be ended.
logins = Table(
    "logins",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("expires_at", Timestamp, nullable=False),
)

personal_tokens = Table(
    "personal_tokens",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("created_at", Timestamp, nullable=False),
    Column("last_used_at", Timestamp),
    sqlite_autoincrement=True,
)

# A link that logs its user in once, and lets them choose a password. With no user, it makes the first admin.
sign_in_links = Table(
    "sign_in_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), index=True),
    # The group whose staff made it, if any. No foreign key: a link from a deleted group must fail its check.
    Column("group_id", Integer),
    Column("expires_at", Timestamp, nullable=False),
)

# The code is kept as it is, so that the link can be shown again. It opens no account.
invitations = Table(
    "invitations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("code", Text, nullable=False, unique=True),
    Column("note", Text, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("max_uses", Integer, nullable=False),
    Column("expires_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,
)

site_settings = Table(
    "site_settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Used on PostgreSQL only, where backends share no folder.
signing_keys = Table(
    "signing_keys",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)

USER_COLUMNS = (users.c.name, users.c.avatar_version)
"""The columns that `user_of` needs beside the id."""
