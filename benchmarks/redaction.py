"""Scores redaction on labelled text, and measures its cost: python -m benchmarks.redaction FILE

FILE is JSON Lines, as docs/redaction.md describes. The real service is started, and asked over HTTP.
"""

import argparse
import json
import os
import platform
import secrets
import socket
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil

from botrunner import host
from sensitiveword.models import MAX_CHARACTERS, Redacted, Span

Row = dict[str, Any]


class Service:
    """A running redaction service, with its peak memory."""

    def __init__(self, process: psutil.Process, http: httpx.Client) -> None:
        self._process, self._http = process, http
        self.peak_mb = 0.0

    def redact(self, texts: list[str]) -> tuple[list[list[Span]], float]:
        """Return each text's masks, and the service's mean CPU time for one in milliseconds."""
        started, masks = sum(self._process.cpu_times()[:2]), []
        for text in texts:
            reply = self._http.post("/redact", json={"text": text}).raise_for_status()
            masks.append(Redacted.model_validate_json(reply.content).spans)
            self.peak_mb = max(self.peak_mb, self._process.memory_info().rss / 1e6)
        return masks, 1000 * (sum(self._process.cpu_times()[:2]) - started) / len(texts)


@contextmanager
def running_service() -> Iterator[Service]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, token = listener.getsockname()[1], secrets.token_hex()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("KOB_")}
    environment |= {"KOB_SENSITIVEWORD_PORT": str(port), "KOB_SENSITIVEWORD_TOKEN": token}
    headers = {"Authorization": f"Bearer {token}"}
    with (
        subprocess.Popen([sys.executable, "-m", "sensitiveword"], env=environment) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=120, trust_env=False) as http,
    ):
        try:
            while process.poll() is None:
                with suppress(httpx.ConnectError):
                    http.get("/healthz")
                    break
                time.sleep(0.1)
            yield Service(psutil.Process(process.pid), http)
        finally:
            process.terminate()


def offsets(text: str, spans: list[list[Any]]) -> set[int]:
    return {at for start, end, *_ in spans for at in range(start, end) if not text[at].isspace() and text[at] != "*"}


def scores(rows: list[Row], masks: list[list[Span]]) -> dict[str, tuple[float, float]]:
    """Return recall and precision in percent, by character, for each language and source.

    Where a source labels only names, only masks of names count: it does not say whether the others are right.
    """
    labels_more = {row["source"] for row in rows if any(kind != "PERSON" for _, _, kind in row["spans"])}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row, spans in zip(rows, masks, strict=True):
        text = row["text"]
        wanted = offsets(text, row["spans"])
        counted = [span for span in spans if span.kind == "name" or row["source"] in labels_more]
        masked = offsets(text, [[span.start, span.end] for span in counted])
        wrong = masked - wanted - offsets(text, row["ignore"])
        for group in (row["lang"], f"{row['lang']}/{row['source']}"):
            counts[group].update(wanted=len(wanted), right=len(masked & wanted), wrong=len(wrong))
    return {
        group: (100 * n["right"] / max(1, n["wanted"]), 100 * n["right"] / max(1, n["right"] + n["wrong"]))
        for group, n in sorted(counts.items())
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    rows = [json.loads(line) for line in parser.parse_args().file.read_bytes().splitlines() if line.strip()]
    texts = [row["text"] for row in rows]
    with running_service() as service:
        print(f"First text, with the loading of the model: {service.redact(['Hello'])[1]:.0f} ms of CPU")
        masks, each_ms = service.redact(texts)
        print(f"{len(texts)} sentences of {sum(map(len, texts)) / len(texts):.0f} characters: {each_ms:.1f} ms each")
        for language in sorted({row["lang"] for row in rows}):
            whole = "\n".join(row["text"] for row in rows if row["lang"] == language)
            for length in (MAX_CHARACTERS // 4, MAX_CHARACTERS):
                print(f"{len(whole[:length]):,} characters of {language}: {service.redact([whole[:length]])[1]:.0f} ms")
        print(f"Resident: {service.peak_mb:.0f} MB")
    for group, (recall, precision) in scores(rows, masks).items():
        print(f"{group:<20} recall {recall:5.1f}  precision {precision:5.1f}")
    print(f"On {host.cores()} {platform.machine()} cores, Python {platform.python_version()}.")


if __name__ == "__main__":
    main()
