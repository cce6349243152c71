"""Scores redaction on labelled chat: python -m benchmarks.abuse FILE

FILE has one JSON object a line, with `text` and `abusive` (true or false). A line counts if anything in it is masked.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from benchmarks.verdict import conclude
from sensitiveword.redactor import Redactor
from sensitiveword.settings import ListSettings

_MOST_CHANGED, _LEAST_CAUGHT = 1.5, 65


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    rows = [json.loads(line) for line in parser.parse_args().file.read_bytes().splitlines() if line.strip()]
    redactor = Redactor(ListSettings(mask_list=None, allow_list=None))
    started = time.process_time()
    results = [(row["abusive"], redactor.redact(row["text"], "chat").spans) for row in rows]
    print(f"{1000 * (time.process_time() - started) / len(rows):.1f} ms of CPU a line")
    percent = {}
    for abusive, label in ((False, "harmless"), (True, "abusive")):
        lines = [spans for is_abusive, spans in results if is_abusive == abusive]
        percent[label] = 100 * sum(map(bool, lines)) / max(1, len(lines))
        kinds = Counter(kind for spans in lines for kind in {span.kind for span in spans})
        print(f"{len(lines):,} {label} lines: {percent[label]:.1f}% changed {dict(kinds.most_common())}")
    conclude(
        f"at most {_MOST_CHANGED}% of harmless lines changed, and at least {_LEAST_CAUGHT}% of abusive ones",
        percent["harmless"] <= _MOST_CHANGED and percent["abusive"] >= _LEAST_CAUGHT,
    )


if __name__ == "__main__":
    main()
