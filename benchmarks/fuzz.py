"""Feeds our parsers damaged and hostile input, under caps on memory and time.

Each input must give a value that passes its target's checks, or the parser's own refusal.
"""

import argparse
from pathlib import Path

from benchmarks.fuzzing import archives, backups, kits, records, rosters, texts, workbooks
from benchmarks.fuzzing.runner import MEMORY_MEGABYTES, Plan, fuzz
from benchmarks.verdict import conclude

TARGETS = {
    "bot-zip": archives.bot_zip,
    "submissions": archives.submissions,
    "roster": rosters.text,
    "xlsx": workbooks.xlsx,
    "xls": workbooks.xls,
    "ods": workbooks.ods,
    "record": records.record_file,
    "analysis": records.analysis,
    "cpp-json": kits.cpp,
    "java-json": kits.java,
    "backup": backups.backup_file,
    "gomocup": texts.gomocup_replies,
    "tables": texts.redaction_tables,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)}; by default all")
    parser.add_argument("--seed", type=int, default=1)
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--seconds", type=float, default=30, help="for each target")
    amount.add_argument("--cases", type=int, help="a fixed number of inputs for each target")
    parser.add_argument("--cpu-seconds", type=int, default=5, help="the cap for one input")
    parser.add_argument("--out", type=Path, default=Path("fuzz-findings"), help="where failing inputs are saved")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="give one target only this saved input")
    options = parser.parse_args()
    if unknown := set(options.targets) - TARGETS.keys():
        parser.error(f"there is no target called {min(unknown)}")
    if options.replay and len(options.targets) != 1:
        parser.error("--replay needs one target, such as the one that the file is named after")

    print(f"{'':12}{'inputs':>8}{'accepted':>10}{'slowest':>10}{'findings':>10}", flush=True)
    replayed = options.replay.read_bytes() if options.replay else None
    plan = Plan(options.seed, options.seconds, options.cases, replayed, options.cpu_seconds)
    holds = True
    for name in options.targets or TARGETS:
        outcome = fuzz(TARGETS[name], plan)
        print(f"{name:12}{outcome.inputs:8}{outcome.accepted:10}{outcome.slowest:8.2f} s{len(outcome.findings):10}")
        for number, (data, report) in enumerate(outcome.findings.values(), 1):
            holds = False
            path = options.replay or options.out / f"{name}-{options.seed}-{number}"
            if not options.replay:
                options.out.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            print(f"\n{path}: {report}", flush=True)
    caps = f"{plan.cpu_seconds} s of CPU and {MEMORY_MEGABYTES} MB"
    conclude(f"each input gives a value or a refusal, within {caps}", holds)


if __name__ == "__main__":
    main()
