"""Reports how a pushed bot does in its test positions."""

import json
import time
from typing import Any

from kob.site.client import Site, SiteError, UnreachableError, say

_POLL_SECONDS, _WAIT_SECONDS = 0.5, 30


def report_positions(site: Site, bot_id: int) -> None:
    """Wait for the site's check, and print what is not right and what has changed. The push stands either way."""
    try:
        positions = _checked_positions(site, bot_id)
    except (SiteError, UnreachableError) as error:
        say(f"The test positions could not be read. {error}", err=True)
        return
    if not positions:
        return
    verdicts = [each["check"]["verdict"] for each in positions if each["check"]]
    waiting = len(positions) - len(verdicts)
    rest = f" {waiting} not checked yet: see the editor." if waiting else ""
    say(f"Test positions: {verdicts.count('right')} of {len(positions)} right.{rest}")
    for number, kept in enumerate(positions, 1):
        if kept["check"] and (outcome := _describe(kept)):
            say(f"  Position {number}{f' ({note})' if (note := kept['note']) else ''}: {outcome}")


def _checked_positions(site: Site, bot_id: int) -> list[dict[str, Any]]:
    give_up_at, said = time.monotonic() + _WAIT_SECONDS, False
    while True:
        positions: list[dict[str, Any]] = site.get(f"/bots/{bot_id}/positions")["items"]
        if all(each["check"] for each in positions) or time.monotonic() > give_up_at:
            return positions
        if not said:
            say("Checking the test positions...", err=True)
            said = True
        time.sleep(_POLL_SECONDS)


def _describe(kept: dict[str, Any]) -> str | None:
    """Return what a check found, or None if the position is right and was not wrong before."""
    check, before = kept["check"], kept["previous"] and kept["previous"]["verdict"]
    if check["verdict"] == "right":
        return "now right" if before and before != "right" else None
    if check["fault"]:
        found = " ".join([f"fault ({check['fault']})", *check["detail"].strip().splitlines()[-1:]])
    else:
        right = " or ".join(map(json.dumps, kept["right_moves"]))
        found = f"played {json.dumps(check['action'])}, not {right}"
    return f"{'broke' if before == 'right' else 'wrong'}, {found}"
