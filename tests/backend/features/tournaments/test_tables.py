"""What backups need of the tables."""

import backend.app.api  # noqa: F401 (it defines every table)
from backend.infra.db.schema import metadata


def test_no_table_refers_to_itself_since_a_backup_restores_its_rows_in_any_order():
    assert [
        table.name for table in metadata.tables.values() for key in table.foreign_keys if key.references(table)
    ] == []
