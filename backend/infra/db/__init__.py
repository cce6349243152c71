"""The database: connections, errors, migrations and the data folder."""
