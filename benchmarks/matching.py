"""How the time to pair a queue grows with its length."""

import gc
import random
import statistics
import time
from collections.abc import Callable

from benchmarks.verdict import conclude
from matching.models import Groups, Ticket, Waiting
from matching.pairing import pair

_FEW, _MANY, _MAX_GROWTH, _ROUNDS = 1_000, 10_000, 15, 21
_QUEUES: dict[str, Callable[[random.Random], tuple[float, int]]] = {
    "A usual ladder": lambda rng: (rng.gauss(1500, 150), rng.randrange(30_000)),
    "Everyone level": lambda rng: (1500, rng.randrange(30_000)),
    "Far apart, just joined": lambda rng: (rng.randrange(10**7), rng.randrange(200)),
    "Far apart, long waiting": lambda rng: (rng.randrange(10**5), rng.randrange(600_000)),
}


def _requests(size: int, draw: Callable[[random.Random], tuple[float, int]]) -> list[str]:
    """Return requests of `size` tickets each.

    The total is the same for either size, so that both timings last as long and meet the garbage collector alike.
    """
    rng = random.Random(size)
    drawn = (draw(rng) for _ in range(_MANY))
    tickets = [Ticket(player=n, points=round(points), waited_ms=waited) for n, (points, waited) in enumerate(drawn)]
    return [Waiting(tickets=tickets[start : start + size]).model_dump_json() for start in range(0, _MANY, size)]


def _milliseconds(requests: list[str]) -> float:
    """Return the mean CPU time of all that the service does for one request, apart from HTTP."""
    start = time.process_time()
    for request in requests:
        Groups(groups=pair(Waiting.model_validate_json(request).tickets)).model_dump_json()
    return (time.process_time() - start) * 1000 / len(requests)


def main() -> None:
    # As in a service, start-up objects are left out of collections, and collections are rare.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    print(f"| Queue | {_FEW:,} tickets | {_MANY:,} tickets | Growth |\n|---|---|---|---|")
    growths = []
    for name, draw in _QUEUES.items():
        queues = [_requests(size, draw) for size in (_FEW, _MANY)]
        rounds = [[_milliseconds(requests) for requests in queues] for _ in range(_ROUNDS)]
        few, many = map(statistics.median, zip(*rounds, strict=True))
        growths.append(many / few)
        print(f"| {name} | {few:.1f} ms | {many:.1f} ms | {many / few:.1f}× |")
    conclude(f"{_MANY:,} tickets take at most {_MAX_GROWTH}× the time of {_FEW:,}", max(growths) <= _MAX_GROWTH)


if __name__ == "__main__":
    main()
