"""What all table definitions share."""

from datetime import datetime

from sqlalchemy import BigInteger, Dialect, MetaData, TypeDecorator

from backend.infra.timestamps import from_microseconds, to_microseconds

MAX_ID = 2**31 - 1
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class Timestamp(TypeDecorator[datetime]):
    """A datetime column, stored as microseconds since 1970 because SQLite would drop a time zone."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else to_microseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else from_microseconds(value)
