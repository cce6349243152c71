"""Writes a starter project, for `kob new`."""

import json
import os
import shlex
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from string import Template
from textwrap import indent
from typing import Any

import typer

from botproject.layout import ENTRY_POINTS, SOURCE_EXTENSIONS, language_of
from botproject.reading import is_left_out
from botrunner.languages import LANGUAGES
from games.catalog import GAMES
from games.interface import Game, Json
from kob.failure import fail
from kob.starter.languages import SAMPLE_STATE, STARTERS, TEMPLATES, Starter, local_files

_SAMPLE_STEPS = 4


def create_project(folder: Path, language_name: str, game_name: str) -> None:
    """Write those files of a starter project that the folder lacks, and say how to run it."""
    language, game = _language(language_name), _game(game_name)
    contents = _contents(language, game)
    try:
        _check_folder(folder, language)
        kept = [path for path in contents if os.path.lexists(folder / path)]
        write_files(folder, {path: content for path, content in contents.items() if path not in kept})
    except OSError as error:
        fail(f"Cannot write {error.filename}: {error.strerror}.")
    if len(kept) == len(contents):
        fail(f"{folder} is a starter project already. Nothing was changed.")
    if kept:
        typer.echo(f"Kept as they were: {', '.join(kept)}")
    typer.echo(f"The bot is {folder / ENTRY_POINTS[language]}. To run it on a sample state:\n")
    typer.echo(f"    cd {shlex.quote(str(folder))}\n{_commands(STARTERS[language])}")


def write_files(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Write new files, given by path within the folder. Raises OSError if one exists."""
    for path, content in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("xb") as file:
            file.write(content)


def _language(name: str) -> str:
    wanted = name.strip().lower()
    for language, definition in LANGUAGES.items():
        if wanted in (language, definition.label.lower()) or f".{wanted}" in SOURCE_EXTENSIONS[language]:
            return language
    return fail(f"There is no starter for {name!r}; try {', '.join(STARTERS)}.")


def _game(name: str) -> Game[Any]:
    games = {game.name: game for game in GAMES.values() if game.house_bots}
    return games.get(name.strip().lower()) or fail(f"Bots play no game called {name!r}; try {', '.join(games)}.")


def _check_folder(folder: Path, language: str) -> None:
    """Refuse a folder whose own bot the starter's entry point would clash with, or take the place of."""
    if not folder.exists():
        return
    sources = sorted(path.name for path in folder.iterdir() if language_of(path.name) and not is_left_out(path.name))
    if sources and ENTRY_POINTS[language] not in sources:
        fail(
            f"{folder} holds {sources[0]}, but no {ENTRY_POINTS[language]}. Choose another folder, or give that bot's "
            f"--language and name its main file {ENTRY_POINTS[language_of(sources[0]) or language]}."
        )


def _contents(language: str, game: Game[Any]) -> dict[str, bytes]:
    entry = ENTRY_POINTS[language]
    source = files(f"games.{game.name}").joinpath("templates", entry).read_text("utf-8")
    documents = {".kob/project.json": {"game": game.name}, **_editor_files(STARTERS[language])}
    texts = {
        entry: source,
        "README.md": _readme(language, game),
        SAMPLE_STATE: json.dumps(_sample_state(game)) + "\n",
        ".kob/.gitignore": "/build/\n/games/\n/losses/\n",
        **{path: json.dumps(document, indent=2) + "\n" for path, document in documents.items()},
    }
    return {
        **{path: text.encode() for path, text in texts.items()},
        **{f".kob/{path}": content for path, content in local_files(language).items()},
    }


def _commands(starter: Starter) -> str:
    return indent("\n".join(filter(None, (starter.build, f"{starter.run} {SAMPLE_STATE}"))), "    ")


def _readme(language: str, game: Game[Any]) -> str:
    starter = STARTERS[language]
    return Template((TEMPLATES / "README.md").read_text("utf-8")).substitute(
        game=game.name,
        label=LANGUAGES[language].label,
        entry=ENTRY_POINTS[language],
        commands=_commands(starter),
        debug=starter.debug,
    )


def _sample_state(game: Game[Any]) -> Json:
    """Return a bot's input a few steps into a match between two copies of the weakest house bot."""
    move = next(iter(game.house_bots.values()))
    state = game.start(0, game.seats, game.series_options(0))
    for _ in range(_SAMPLE_STEPS):
        answers = {seat: move(json.loads(json.dumps(game.bot_input(state, seat)))) for seat in game.turn(state).seats}
        state = game.step(state, [game.bot_action(answers.get(seat)) for seat in range(game.seats)])
    return game.bot_input(state, game.turn(state).seats[0])


def _editor_files(starter: Starter) -> dict[str, Json]:
    """Return VS Code's files, by path."""
    launch = {"name": "Run on the sample state", "request": "launch", "cwd": "${workspaceFolder}"}
    configurations = [launch | {"args": [SAMPLE_STATE]} | starter.launch]
    if starter.attach:
        configurations.append({"name": "Attach to kob debug", "request": "attach"} | starter.attach)
    documents: dict[str, Json] = {"launch": {"version": "0.2.0", "configurations": configurations}}
    if label := starter.launch.get("preLaunchTask"):
        task = {"label": label, "type": "shell", "command": starter.build, "group": "build", "problemMatcher": "$gcc"}
        documents["tasks"] = {"version": "2.0.0", "tasks": [task]}
    if starter.settings:
        documents["settings"] = starter.settings
    if starter.extension:
        documents["extensions"] = {"recommendations": [starter.extension]}
    return {f".vscode/{name}.json": document for name, document in documents.items()}
