"""Reads the records that `kob analyse` is given, analyses them on all cores and prints the results."""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import typer

from botrunner import host
from games.analysis import analyse
from games.interface import Json
from games.record import BadRecordError, Record
from games.record_file import read_entries, read_record
from kob.analyse import report
from kob.duel.progress import game_counter
from kob.duel.report import escape_controls
from kob.failure import fail

_SUFFIXES = (".json", ".jsonl")


class _Entry(NamedTuple):
    """One record of a file, as it was read, or the error that the whole file gave."""

    file: str
    number: int | None
    """Its place among the file's records, from 1. None if it is the only one."""
    content: Any

    @property
    def name(self) -> str:
        source = "standard input" if self.file == "-" else escape_controls(self.file)
        return source + (f", record {self.number}" if self.number else "")


def run_analyse(path: Path, as_json: bool) -> None:
    entries = [entry for file in _files(path) for entry in _read(file)]
    if not entries:
        fail(f"{path} holds no record.")
    if len(entries) > 1 or path.is_dir():
        _analyse_many(entries, as_json)
    else:
        _analyse_one(entries[0], as_json)


def _analyse_one(entry: _Entry, as_json: bool) -> None:
    outcome = _analyse(entry)
    if isinstance(outcome, str):
        fail(f"Cannot analyse {entry.name}: {outcome}.")
    typer.echo(json.dumps(outcome[1]) if as_json else report.in_full(*outcome))


def _analyse_many(entries: list[_Entry], as_json: bool) -> None:
    analysed: list[Json] = []
    refused: list[Json] = []
    # An engine runs without the GIL.
    pool = ThreadPoolExecutor(host.cores())
    try:
        with game_counter(len(entries)) as show:
            for done, (entry, outcome) in enumerate(zip(entries, pool.map(_analyse, entries), strict=True), 1):
                source = {"file": entry.file, "record": entry.number or 1}
                if isinstance(outcome, str):
                    refused.append(source | {"reason": outcome})
                    print(f"Cannot analyse {entry.name}: {outcome}.", file=sys.stderr)
                elif as_json:
                    analysed.append(source | outcome[1])
                else:
                    print(f"{entry.name}: {report.verdict(*outcome)}", flush=True)
                show(done, "")
    finally:
        pool.shutdown(cancel_futures=True)
    if as_json:
        typer.echo(json.dumps({"records": analysed, "refused": refused}))
    if len(refused) == len(entries):
        raise typer.Exit(1)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        return sorted(file for file in path.iterdir() if file.suffix.lower() in _SUFFIXES and file.name[0] != ".")
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")


def _read(file: Path) -> Iterator[_Entry]:
    try:
        contents = [
            entry for _, entry in read_entries(sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes())
        ]
    except BadRecordError as error:
        contents = [error]
    except OSError as error:
        contents = [BadRecordError(error.strerror)]
    for number, content in enumerate(contents, 1):
        yield _Entry(str(file), number if len(contents) > 1 else None, content)


def _analyse(entry: _Entry) -> tuple[Record, Json] | str:
    """Return the record with its analysis, or why there is none."""
    if isinstance(entry.content, BadRecordError):
        return str(entry.content)
    try:
        record = read_record(entry.content)
        return record, analyse(record)
    except BadRecordError as error:
        return escape_controls(str(error))
