"""Stored matches that would take too long to play."""

_MATCH = "game, rules, seed, options, origin, status, started_at, ended_at, listed_at, result, inputs"
_SEAT = "seat, game, listed_at, user_id, points, points_change"


def copy_match(server, match_id, times):
    """Store that many copies of a match. Their ids are far ahead of PostgreSQL's sequence."""
    first = server.query("SELECT max(id) FROM matches")[0][0] + 1000
    for copy in range(first, first + times):
        server.query(f"INSERT INTO matches (id, {_MATCH}) SELECT {copy}, {_MATCH} FROM matches WHERE id = {match_id}")
        seats = f"SELECT {copy}, {_SEAT} FROM seats WHERE match_id = {match_id}"
        server.query(f"INSERT INTO seats (match_id, {_SEAT}) {seats}")
