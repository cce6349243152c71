"""The `kob verify` and `kob simulate` commands."""

from pathlib import Path
from typing import Any

import typer

from games.catalog import GAMES, game_of
from games.interface import Game
from games.record import BadRecordError, replay
from games.record_file import read_entries, read_record
from games.simulation import simulate
from kob.failure import fail


def game_named(name: str) -> Game[Any]:
    return GAMES.get(name.strip().lower()) or fail(f"There is no game called {name!r}; try {', '.join(GAMES)}.")


def verify_file(data: bytes) -> None:
    total = wrong = 0
    try:
        for place, entry in read_entries(data):
            total += 1
            try:
                record = read_record(entry)
                replay(game_of(record), record)
            except BadRecordError as error:
                wrong += 1
                typer.echo(f"Record {total} ({place}): {error}")
    except BadRecordError as error:
        fail(f"Cannot read the file: {error}.")
    if not total:
        fail("The file holds no record.")
    typer.echo(f"{total - wrong} of {total} records agree with the rules.")
    raise typer.Exit(1 if wrong else 0)


def write_simulation(name: str, seed: int, out: Path | None) -> None:
    data = simulate(game_named(name), seed).model_dump_json().encode() + b"\n"
    if out is None:
        return typer.echo(data, nl=False)
    try:
        out.write_bytes(data)
    except OSError as error:
        fail(f"Cannot write {out}: {error.strerror}.")
