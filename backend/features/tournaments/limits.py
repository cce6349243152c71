"""The limits of tournaments. Any user can make a group, so what one can store and have played is bounded."""

MAX_TITLE, MAX_DESCRIPTION, MAX_REASON = 100, 10_000, 500
MIN_MOVE_MS, MAX_MOVE_MS = 10, 10_000
MAX_GAMES_PER_PAIRING = 1000
MAX_ROUNDS = 30
MAX_BASELINES = 8

MAX_ENTRANTS = 1000
MAX_ROUND_ROBIN_ENTRANTS = 100
MAX_GAMES = 50_000
"""In one tournament. With many games to a pairing, it lowers the limit on entrants."""

MAX_PER_GROUP = 100
MAX_PER_USER, MAX_PER_TEACHER = 30, 1000
"""The tournaments that one organiser has made and not deleted."""

MAX_CHECKS_WAITING = 10
PRACTICE_GAMES = 4
LOGS_KEPT, LOSS_LOGS_KEPT, FAULT_LOGS_KEPT = 10, 30, 50
"""An entry keeps the log of any game, of a loss and of a fault while it has fewer logs than this."""
