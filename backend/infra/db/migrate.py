"""Finds the version of a database, and applies the migrations that it lacks."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from backend.infra.db.integrity import DatabaseUnusableError, tables_problem

# The tables, without those of extensions, which a host may put in every new database.
_POSTGRES_TABLES = text(
    "SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace"
    " WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname = ANY (current_schemas(false)) AND NOT EXISTS"
    " (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')"
)


def table_names(connection: Connection) -> set[str]:
    if connection.dialect.name == "postgresql":
        return set(connection.scalars(_POSTGRES_TABLES))
    return set(inspect(connection).get_table_names())


def revision_of(connection: Connection) -> str | None:
    """Return the database's revision, or None if it has no tables.

    Raises DatabaseUnusableError if they are not ours.
    """
    if not (tables := table_names(connection)):
        return None
    if not (problem := tables_problem(tables)):
        if len(revisions := MigrationContext.configure(connection).get_current_heads()) == 1:
            return revisions[0]
        problem = "is damaged (it does not say which version wrote it)"
    if connection.dialect.name == "sqlite":
        raise DatabaseUnusableError(f"{connection.engine.url.database} {problem}.")
    raise DatabaseUnusableError(
        f"The database at KOB_DATABASE_URL {problem}. Nothing was changed. Name the site's own database there, or a"
        " new one from `createdb`, which `kob restore BACKUP` can fill before the first start."
    )


def known_revisions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(_migrations()).walk_revisions()}


def migrate(connection: Connection, revision: str = "head") -> None:
    if revision_of(connection) not in {None, *known_revisions()}:
        raise DatabaseUnusableError("The database was written by a later version of King of Bots. Upgrade this one.")
    command.upgrade(_migrations(connection), revision)


def _migrations(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "backend:migrations")
    return config
