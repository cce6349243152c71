"""Bots' titles: who gets them masked, and what an upgrade does with the old masks."""

import json
from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import create_engine

from tests.support.groups import new_member
from tests.support.players import Player
from tests.support.rooms import open_room, sit
from tests.support.server import QUICK, Server, wait_for
from tests.support.tournaments import Contest

pytestmark = pytest.mark.slow
TYPED, MASKED, OLD_MASK = "Monty 13800138000", "Monty ***********", "***** ***********"
STORED = [("league_entries", "title"), ("room_seats", "bot_title"), ("tournament_entries", "masked_title")]


class Site:
    """A server on which one bot is in the league, a room and a tournament."""

    def __init__(self, server):
        self.server, self.contest = server, Contest.in_new_group(server)
        self.owner = owner = new_member(server, self.contest.group)
        self.bot = owner.add_bot(title=TYPED)
        self.entry = owner.call("PUT", f"/bots/{self.bot}/league").json()["id"]
        self.room = open_room(owner, house=["easy"])
        sit(owner, self.room, 0, bot_id=self.bot)
        owner.call("PUT", f"{self.contest.path}/entry", json={"bot_id": self.bot}).raise_for_status()
        self.check = self.contest.settled_entry(owner)["entry"]["check"]["match_id"]

    def current_titles(self):
        staff = self.contest.staff
        return [
            staff.get(f"/league/entries/{self.entry}")["title"],
            staff.get(f"/rooms/{self.room}")["seats"][0]["bot"]["title"],
            self.contest.get("/pairings")["entrants"][0]["bot_title"],
        ]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("titles"), **QUICK, KOB_LEAGUE_PAUSE_MS="86400000") as server:
        yield Site(server)


def test_only_the_owner_gets_a_title_as_typed(site):
    assert site.owner.get(f"/bots/{site.bot}")["title"] == TYPED
    assert site.owner.get(f"{site.contest.path}/entry")["entry"]["title"] == TYPED
    assert site.current_titles() == [MASKED] * 3
    for path in (f"{site.contest.path}/participants", f"/matches/{site.check}/replay", "/league"):
        seen = json.dumps(site.contest.staff.get(path))
        assert MASKED in seen, path
        assert "13800138000" not in seen, path
    assert Player(site.server).call("GET", f"/bots/{site.bot}").status_code == 404
    seated = [player["bot"] for player in site.owner.get(f"/matches/{site.check}")["players"] if player["bot"]]
    assert seated == [{"id": site.bot, "title": MASKED, "version": 1}]


def test_the_bots_of_a_tournaments_staff_are_masked_too(site):
    staff = site.contest.staff
    bot = staff.add_bot(title=TYPED)
    contest = Contest(staff, site.contest.group, baselines=[{"bot_id": bot}], starter_bot_id=bot)
    seen = site.owner.get(contest.path)
    assert [seen["baselines"][0]["title"], seen["starter"]["title"]] == [MASKED] * 2
    assert site.owner.call("POST", f"{contest.path}/starter/copy").json()["title"] == MASKED


def test_an_upgrade_masks_current_titles_anew_and_leaves_matches(site):
    site.server.stop()
    for table, column in [*STORED, ("seats", "bot_title")]:
        site.server.query(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", OLD_MASK, MASKED)
    for table, _ in STORED:
        site.server.query(f"ALTER TABLE {table} DROP COLUMN mask_outdated")
    engine = create_engine(f"sqlite:///{site.server.data_dir / 'kob.sqlite3'}")
    with engine.begin() as connection, Operations.context(MigrationContext.configure(connection)):
        import_module("backend.migrations.versions.0017_mask_titles_anew").upgrade()
    engine.dispose()
    site.server.start()
    wait_for(lambda: site.current_titles() == [MASKED] * 3)
    outdated = "SELECT 1 FROM {} WHERE mask_outdated AND {} IS NOT NULL"
    wait_for(lambda: not any(site.server.query(outdated.format(*each)) for each in STORED))
    assert OLD_MASK in json.dumps(site.owner.get(f"/matches/{site.check}"))
