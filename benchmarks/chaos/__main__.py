"""Kills and pauses a site's processes under load, then checks that nothing was lost and nobody was wronged.

Each round has a new site, its own seed and its own checks. The seed fixes the faults and the users' choices, but not
how they interleave. A round with findings keeps its logs.
"""

import argparse
import logging
import shutil
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from benchmarks.chaos.checks import findings
from benchmarks.chaos.faults import KINDS, plan
from benchmarks.chaos.ledger import Ledger, work_due
from benchmarks.chaos.rounds import Round
from benchmarks.chaos.site import DATABASES, SERVERS, SERVICES, Site
from benchmarks.chaos.stored import Stored
from benchmarks.verdict import conclude

_FAULTS_PER_ROUND = 100


def _work_checked(ledger: Ledger, stored: Stored) -> Counter[str]:
    live = [match for match in stored.matches.values() if match["origin"] in ("queue", "room")]
    return Counter(
        {
            "finished live matches": sum(match["status"] == "finished" for match in live),
            "void matches": sum(match["status"] == "void" for match in live),
            "announced results": len(ledger.results),
            "records": len(stored.records),
            "saves": len(ledger.saves),
            "duels": len(ledger.duels),
            "tournaments": len(ledger.tournaments),
            "entries": len(ledger.entries),
        }
    )


def _run_round(
    setup: str, count: int, seed: int, logs: Path
) -> tuple[Counter[tuple[str, str]], Counter[str], list[str]]:
    """Return the faults by target and kind, the work that was checked, and the findings."""
    with ExitStack() as cleanup:
        handler = cleanup.enter_context(closing(logging.FileHandler(logs / "chaos.log")))
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        log = logging.getLogger("chaos")
        log.setLevel(logging.INFO)
        log.addHandler(handler)
        cleanup.callback(log.removeHandler, handler)

        site = Site(setup, logs, cleanup)
        this = Round(site, seed)
        this.run(plan(setup, count, seed))
        stored = this.read_stored()
        site.stop()
        found = findings(this.ledger, stored, work_due(count)) + [f"left behind: {each}" for each in site.leftovers()]
    return Counter((fault.target, fault.kind) for fault in this.caused), _work_checked(this.ledger, stored), found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help=f"how many, in rounds of {_FAULTS_PER_ROUND}")
    parser.add_argument("--seed", type=int, default=1, help="of the first round; each further round takes the next")
    parser.add_argument("--setup", choices=SERVERS, default="default", help="a cluster needs PostgreSQL and Redis")
    parser.add_argument("--keep-logs", action="store_true", help="also those of a round with no finding")
    arguments = parser.parse_args()
    if arguments.faults < 1:
        parser.error("--faults must be at least 1")

    faults, work, clean = Counter[tuple[str, str]](), Counter[str](), True
    for seed, done in enumerate(range(0, arguments.faults, _FAULTS_PER_ROUND), arguments.seed):
        logs, started = Path(tempfile.mkdtemp(prefix=f"kob-chaos-logs-{seed}-")), time.monotonic()
        caused, checked, found = _run_round(
            arguments.setup, min(_FAULTS_PER_ROUND, arguments.faults - done), seed, logs
        )
        faults.update(caused)
        work.update(checked)
        clean &= not found
        print(f"Seed {seed}: {caused.total()} faults in {time.monotonic() - started:.0f} s, {len(found)} findings")
        print("".join(f"  {finding}\n" for finding in found), end="", flush=True)
        if found or arguments.keep_logs:
            print(f"  The logs are in {logs}", flush=True)
        else:
            shutil.rmtree(logs)

    print(f"\n{arguments.setup:14}" + "".join(f"{kind:>13}" for kind in KINDS))
    for target in SERVICES + (DATABASES if arguments.setup == "cluster" else ()):
        print(f"{target:14}" + "".join(f"{faults[target, kind]:13}" for kind in KINDS))
    print("\nChecked: " + ", ".join(f"{number:,} {name}" for name, number in work.items()) + ".")
    conclude(f"no finding in {arguments.faults:,} faults", clean)


if __name__ == "__main__":
    main()
