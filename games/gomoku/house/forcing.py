"""Searches for a win in which every move is a threat that must be answered."""

from games.gomoku.house.bitboard import BOARD, IN_LINE, Threats, each, threats

_THREAT_SCAN_WORK = 4
"""Finding a position's threats costs about this many visits to one whose threats are known."""


class OutOfWorkError(Exception):
    """The search has spent its budget."""


class Search:
    """A threat-space search.

    A win that it finds is certain. It may miss one, as it follows only threats that build on each other.
    """

    def __init__(self) -> None:
        self.work = 0
        self.winners = 0
        """The points that have won in any variation. They are tried first, and are the likeliest defences."""
        self._limit = 0
        self._move_cache: dict[tuple[int, int, int, int], int] = {}
        self._threat_cache: dict[tuple[int, int], Threats] = {}

    def win(self, attacker: int, defender: int, most_threes: int, work: int) -> int:
        """Return the first move of the forced win with the fewest threes, or 0 if none is found within `work`."""
        self._limit = self.work + work
        try:
            for threes in range(most_threes + 1):
                if first := self._attack(attacker, defender, threes, BOARD):
                    return first
        except OutOfWorkError:
            pass
        return 0

    def _attack(self, attacker: int, defender: int, threes: int, zone: int) -> int:
        key = attacker, defender, threes, zone
        if key not in self._move_cache:
            self._move_cache[key] = self._first_move(attacker, defender, threes, zone)
            self.winners |= self._move_cache[key]
        return self._move_cache[key]

    def _first_move(self, attacker: int, defender: int, threes: int, zone: int) -> int:
        self._spend_work()
        ours = self._threats(attacker, defender)
        if ours.fives:
            return ours.fives & -ours.fives
        if block := self._threats(defender, attacker).fives:
            holds = block.bit_count() == 1 and self._wins_anyway(
                attacker | block, defender, threes, zone | IN_LINE[block]
            )
            return block if holds else 0
        for four, fives in ours.fours.items():
            if fives.bit_count() > 1:
                return four
        for four, five in ours.fours.items():
            if four & zone and self._attack(attacker | four, defender | five, threes, IN_LINE[four]):
                return four
        if threes:
            proven = ours.threes & self.winners
            doubles = ours.double_threes & ~proven
            for three in (*each(proven), *each(doubles), *each(ours.threes & zone & ~(proven | doubles))):
                if three not in ours.fours and self._wins_anyway(
                    attacker | three, defender, threes - 1, IN_LINE[three]
                ):
                    return three
        return 0

    def _wins_anyway(self, attacker: int, defender: int, threes: int, zone: int) -> bool:
        """Return whether the attacker wins after any reply. The defender, who is to move, has no four."""
        self._spend_work()
        ours = self._threats(attacker, defender)
        if ours.fives:
            return ours.fives.bit_count() > 1 or bool(self._attack(attacker, defender | ours.fives, threes, zone))
        stops = BOARD
        for four, fives in ours.fours.items():
            if fives.bit_count() > 1:
                stops &= four | fives
        if stops == BOARD:
            return False
        if not all(self._attack(attacker, defender | stop, threes, zone) for stop in each(stops)):
            return False
        counters = self._threats(defender, attacker).fours
        return all(self._attack(attacker, defender | four, threes, zone) for four in counters)

    def _threats(self, own: int, other: int) -> Threats:
        if (found := self._threat_cache.get((own, other))) is None:
            self.work += _THREAT_SCAN_WORK
            found = self._threat_cache[own, other] = threats(own, other)
        return found

    def _spend_work(self) -> None:
        if self.work >= self._limit:
            raise OutOfWorkError
        self.work += 1
