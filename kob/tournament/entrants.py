"""Finds who takes part: reads the submissions and compiles them."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pydantic import BaseModel, ValidationError

from botproject.errors import ProjectError
from botproject.submissions import Refused, Submission, read_submissions
from botrunner import host
from botrunner.builds import CompileError
from botrunner.errors import BadRequestError, RunnerError
from botrunner.runner import Runner
from kob.duel.bots import Bot, BotLoader
from kob.failure import fail
from tournament.columns import Language, in_language

_GONE = (
    "It played the earlier stage, but is not among the submissions now.",
    "它参加了上一阶段，但现在的提交中没有它。",
)
_NOT_COMPILED = ("It does not compile.", "无法编译。")


class _Ranked(BaseModel):
    name: str


class _EarlierStage(BaseModel):
    standings: list[_Ranked]
    finished: bool


def earlier_ranking(file: Path) -> list[str]:
    """Return the names in an earlier tournament's JSON, the best first."""
    try:
        stage = _EarlierStage.model_validate_json(file.read_bytes())
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except ValidationError:
        fail(f"{file} is not the JSON of a tournament. Name the results.json that --out wrote.")
    if not stage.finished:
        fail(f"The tournament in {file} was not played to its end.")
    return list(dict.fromkeys(row.name for row in stage.standings))


def read_entrants(path: Path, chosen: list[str] | None, language: Language) -> tuple[list[Submission], list[Refused]]:
    """Return all submissions, or only the chosen ones in that order, and those that can't be read."""
    try:
        submissions, refused = read_submissions(path, chinese=language == "zh")
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    except ProjectError as error:
        fail(f"{path}: {error}")
    if chosen is None:
        return submissions, refused
    by_name, reasons = {each.name: each for each in submissions}, dict(refused)
    gone = in_language(_GONE, language)
    return (
        [by_name[name] for name in chosen if name in by_name],
        [Refused(name, reasons.get(name, gone)) for name in chosen if name not in by_name],
    )


def build_bots(
    loader: BotLoader, submissions: list[Submission], language: Language
) -> tuple[dict[str, Bot], list[Refused]]:
    """Compile on all cores. Return the bots by name, and the submissions that gave none. Raises RunnerError."""
    runner = loader.runner()
    threads = ThreadPoolExecutor(host.cores())
    try:
        built = list(threads.map(lambda submission: _build(runner, submission, language), submissions))
    finally:
        threads.shutdown(cancel_futures=True)
    bots = {each.name: bot for each, bot in zip(submissions, built, strict=True) if not isinstance(bot, Refused)}
    return bots, [each for each in built if isinstance(each, Refused)]


def _build(runner: Runner, submission: Submission, language: Language) -> Bot | Refused:
    program = runner.add_project(submission.project)
    try:
        runner.check(program)
    except (BadRequestError, RunnerError) as error:  # Too long, or its language is not installed.
        return Refused(submission.name, str(error))
    try:
        return runner.build(program)
    except CompileError as error:
        return Refused(submission.name, f"{in_language(_NOT_COMPILED, language)}\n{error}")
