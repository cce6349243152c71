"""Fills a database with any number of users and matches, by SQL that both SQLite and PostgreSQL run."""

from sqlalchemy import text

from backend.infra.db.database import Database
from backend.infra.timestamps import now, to_microseconds

FREQUENT_PLAYER = 1
"""The id of a user who plays in every tenth match, so that their history grows with the site."""
LEAGUE_ENTRIES = 1000
SECOND = 1_000_000

_FILLED = ("users", "ratings", "rating_counts", "skill_counts", "matches", "seats", "league_entries", "kept_games")
_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {})"
_RESULT = """'{"places": [1, 2], "scores": [6, 6], "causes": [null, "wall"], "steps": 5}'"""


def _statements(size: int, began: int) -> list[str]:
    each, entrants = _NUMBERS.format(size), _NUMBERS.format(LEAGUE_ENTRIES)
    # A third have never played, so the ladder has one very long tie. The others make a bell around them.
    points = "CASE WHEN n % 3 = 0 THEN 1500 ELSE 1200 + n * 7919 % 199 + n * 104729 % 211 + n * 1299709 % 193 END"
    ended = f"{began} + n * {SECOND}"
    matches = (
        "matches (id, game, rules, seed, options, origin, status, started_at, ended_at, listed_at, result, inputs)"
    )
    played = f"'finished', {ended}, {ended}"
    seats = "seats (match_id, seat, game, listed_at, user_id, points, points_change)"
    first = f"CASE WHEN n % 10 = 0 THEN {FREQUENT_PLAYER} ELSE n END"
    return [
        "INSERT INTO users (id, name, name_key, password_hash, created_at, banned, avatar_version)"
        f" {each} SELECT n, 'u' || n, 'u' || n, '', {began}, false, 0 FROM numbers",
        "INSERT INTO ratings (user_id, game, ranked, points, wins, draws, losses)"
        f" {each} SELECT n, 'snake', true, {points}, 1, 0, 1 FROM numbers",
        "INSERT INTO rating_counts (game, points, players)"
        " SELECT game, points, count(*) FROM ratings GROUP BY game, points",
        "UPDATE ratings SET mu = (points - 1200) / 15.0, sigma = 2, floor = (points - 1200) * 8 / 3 + user_id % 3 - 160"
        " WHERE user_id % 3 > 0",
        "INSERT INTO skill_counts (game, floor, players)"
        " SELECT game, floor, count(*) FROM ratings WHERE floor IS NOT NULL GROUP BY game, floor",
        f"INSERT INTO {matches} {each} SELECT n, 'snake', 1, n, '{{}}', 'queue', {played}, {ended}, {_RESULT},"
        " '[[0, 2], [0, 2], [0, 2], [0, 2], [0, 2]]' FROM numbers",
        f"INSERT INTO {seats} {each} SELECT n, side, 'snake', {ended},"
        f" CASE side WHEN 0 THEN {first} ELSE n % {size} + 1 END, 1500, 5 - 8 * side"
        " FROM numbers CROSS JOIN (SELECT 0 AS side UNION ALL SELECT 1) AS sides",
        "INSERT INTO bots (id, user_id, game, title, description, version, created_at, updated_at)"
        f" {entrants} SELECT n, n, 'snake', 'bot', '', 1, 0, 0 FROM numbers",
        "INSERT INTO league_entries"
        " (id, game, bot_id, version, mu, sigma, floor, games, version_games, fault_streak, played_at)"
        f" {entrants} SELECT n, 'snake', n, 1, 25, 1, n, 1, 1, 0, 0 FROM numbers",
        f"INSERT INTO {matches} {entrants} SELECT {size} + n, 'snake', 1, n, '{{}}', 'league', {played}, NULL,"
        f" {_RESULT}, '[]' FROM numbers",
        f"INSERT INTO kept_games (match_id, seat, entry_id) {entrants} SELECT {size} + n, 0, n FROM numbers",
    ]


async def fill(database: Database, size: int) -> int:
    """Insert `size` users and as many matches, one a second until now. Return when they began, in microseconds."""
    began = to_microseconds(now()) - size * SECOND
    async with database.maintenance() as connection:
        # Only to fill it sooner: PostgreSQL then checks no foreign keys, and SQLite keeps its indexes in memory.
        speed_up = "SET LOCAL session_replication_role = replica" if database.shared else "PRAGMA cache_size = -400000"
        for statement in (speed_up, *_statements(size, began)):
            await connection.exec_driver_sql(statement)
    if database.shared:
        async with database.read() as connection:
            for table in _FILLED:
                await connection.execute(text(f"VACUUM ANALYZE {table}"))  # As autovacuum would have by now.
    return began
