"""The manual's links lead somewhere, and its commands and settings exist."""

import re
import shlex
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import typer
from markdown_it import MarkdownIt

from backend.infra.settings import Settings as BackendSettings
from botrunner.app import Settings as RunnerSettings
from kob.cli import app
from sensitiveword.settings import ChatSettings, ListSettings
from servicekit import logs
from servicekit.internal import ServiceSettings

ROOT = Path(__file__).parents[1]
READMES = sorted(ROOT.glob("README*.md"))
DOCS = sorted(ROOT.glob("docs/**/*.md"))
MANUAL = [*READMES, *DOCS]
KOB = typer.main.get_command(app)


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def tokens(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or []))]


def anchors(page):
    """Return the anchors that GitHub gives the page's headings."""
    titles = [inline.content for tag, inline in pairwise(tokens(page)) if tag.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Yield the file and the anchor of each relative link and picture."""
    for token in tokens(page):
        if (target := token.attrGet("href") or token.attrGet("src")) and not (url := urlsplit(target)).scheme:
            yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def code_lines(page):
    blocks = [token.content for token in tokens(page) if token.type in ("fence", "code_block", "code_inline")]
    return [line for block in blocks for line in block.splitlines()]


def unknown_words(line):
    """Yield each command or option that `kob` lacks, in a line of shell."""
    for call in re.findall(r"(?:^|^KOB_\S+ |bin/|exec backend |[|&] )kob ((?:[a-z]|--).*?)(?= #| [|>&]|$)", line):
        command = KOB
        for word in shlex.split(call):
            if word.startswith("-") and word != "-":
                if word not in {"--help"}.union(*(each.opts + each.secondary_opts for each in command.params)):
                    yield word
            elif hasattr(command, "commands"):
                if word not in command.commands:
                    yield word
                    break
                command = command.commands[word]


@cache
def variables():
    """Return the variables that the services, Compose and the tests read."""
    settings = [
        ("KOB_", BackendSettings),
        ("KOB_LOG_", logs._Settings),
        ("KOB_BOTRUNNER_", RunnerSettings),
        ("KOB_MATCHING_", ServiceSettings),
        *(("KOB_SENSITIVEWORD_", kind) for kind in (ServiceSettings, ChatSettings, ListSettings)),
    ]
    readers = [ROOT / "docker-compose.yml", ROOT / "tests/browser/conftest.py"]
    return {prefix + name.upper() for prefix, kind in settings for name in kind.model_fields}.union(
        *(re.findall(r"KOB_\w+", file.read_text("utf-8")) for file in readers)
    )


@each_of([*MANUAL, ROOT / "CHANGELOG.md"])
def test_links_and_anchors_resolve(page):
    broken = [
        (file, anchor) for file, anchor in links(page) if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@each_of(READMES)
def test_the_readme_leads_to_every_page(page):
    assert set(DOCS) - {file for file, _ in links(page)} == set()


def test_every_picture_is_shown():
    assert set(ROOT.glob("docs/images/*")) - {file for page in MANUAL for file, _ in links(page)} == set()


@each_of(MANUAL)
def test_commands_and_their_options_exist(page):
    assert [(line, word) for line in code_lines(page) for word in unknown_words(line)] == []


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ('kob push my-bot -m "Two words" --league    # --not an option', []),
        (".venv/bin/kob dual bot.py", ["dual"]),
        ("docker compose exec backend kob admin rule NAME", ["rule"]),
        ("kob duel a b --gmaes 2 | jq --raw-output", ["--gmaes"]),
    ],
)
def test_a_mistyped_command_is_noticed(line, unknown):
    assert list(unknown_words(line)) == unknown


@each_of(MANUAL)
def test_variables_exist(page):
    assert set(re.findall(r"KOB_[A-Z_]*[A-Z]\b", page.read_text("utf-8"))) - variables() == set()
