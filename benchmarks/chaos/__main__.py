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
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from benchmarks.chaos.checks import findings
from benchmarks.chaos.faults import KINDS, Fault, plan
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


class Outcome(NamedTuple):
    caused: list[Fault]
    work_checked: Counter[str]
    findings: list[str]


def _run_round(setup: str, faults: list[Fault], seed: int, logs: Path) -> Outcome:
    logging.basicConfig(filename=logs / "chaos.log", format="%(asctime)s %(message)s", force=True)
    logging.getLogger("chaos").setLevel(logging.INFO)
    with ExitStack() as cleanup:
        site = Site(setup, logs, cleanup)
        this = Round(site, seed)
        this.run(faults)
        stored = this.read_stored()
        site.stop()
        found = findings(this.ledger, stored, work_due(len(faults)))
        found += [f"left behind: {each}" for each in site.leftovers()]
    return Outcome(this.caused, _work_checked(this.ledger, stored), found)


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help=f"how many, in rounds of {_FAULTS_PER_ROUND}")
    parser.add_argument("--seed", type=int, default=1, help="of the first round; each further round takes the next")
    parser.add_argument("--setup", choices=SERVERS, default="default", help="a cluster needs PostgreSQL and Redis")
    parser.add_argument("--targets", nargs="+", choices=SERVICES + DATABASES, help="hit only these")
    parser.add_argument("--keep-logs", action="store_true", help="also those of a round with no finding")
    arguments = parser.parse_args()
    present = SERVICES + DATABASES if arguments.setup == "cluster" else SERVICES
    arguments.targets = arguments.targets or present
    if arguments.faults < 1:
        parser.error("--faults must be at least 1")
    if not set(arguments.targets) <= set(present):
        parser.error("only --setup cluster has PostgreSQL and Redis")
    return arguments


def main() -> None:
    arguments = _parse_arguments()
    outcomes = []
    for seed, done in enumerate(range(0, arguments.faults, _FAULTS_PER_ROUND), arguments.seed):
        logs, started = Path(tempfile.mkdtemp(prefix=f"kob-chaos-logs-{seed}-")), time.monotonic()
        faults = plan(arguments.setup, min(_FAULTS_PER_ROUND, arguments.faults - done), seed, arguments.targets)
        outcomes.append(outcome := _run_round(arguments.setup, faults, seed, logs))
        seconds = time.monotonic() - started
        print(f"Seed {seed}: {len(outcome.caused)} faults in {seconds:.0f} s, {len(outcome.findings)} findings")
        print("".join(f"  {finding}\n" for finding in outcome.findings), end="", flush=True)
        if outcome.findings or arguments.keep_logs:
            print(f"  The logs are in {logs}", flush=True)
        else:
            shutil.rmtree(logs)

    caused = Counter((fault.target, fault.kind) for outcome in outcomes for fault in outcome.caused)
    print(f"\n{arguments.setup:14}" + "".join(f"{kind:>13}" for kind in KINDS))
    for target in arguments.targets:
        print(f"{target:14}" + "".join(f"{caused[target, kind]:13}" for kind in KINDS))
    totals = {name: sum(outcome.work_checked[name] for outcome in outcomes) for name in outcomes[0].work_checked}
    print("\nChecked: " + ", ".join(f"{number:,} {name}" for name, number in totals.items()) + ".")
    conclude(f"no finding in {arguments.faults:,} faults", not any(outcome.findings for outcome in outcomes))


if __name__ == "__main__":
    main()
