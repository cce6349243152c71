"""A course is saved in mid-play, carries on from the other database, and leaves nothing when it is deleted."""

import pytest

from tests.kob.test_backup import contents, kob
from tests.support.groups import make_group, set_details
from tests.support.players import Player
from tests.support.projects import add_project
from tests.support.server import QUICK, Server, paused
from tests.support.tournaments import Contest, in_seconds, lasting, table

pytestmark = pytest.mark.slow


def test_a_course_is_saved_in_mid_play_and_ends_on_postgres(tmp_path, postgres):
    url, file = postgres.new_database(), tmp_path / "site.gz"
    with Server(tmp_path, **QUICK) as server:
        staff = Player(server)
        group = make_group(staff)
        settings = {"baselines": [{"house": "easy"}], "starter_bot_id": add_project(staff), "languages": ["python"]}
        cup = Contest(staff, group, format="swiss", **settings)
        students = [cup.add_entrant(lasting(steps)) for steps in (4, 3, 2, 1)]
        final = Contest(staff, group, format="knockout", seeded_from=cup.id, top=2, deadline=in_seconds(-1))
        set_details(staff, group, students[0], real_name="张三", student_id="007")
        entry = cup.settled_entry(students[0])["entry"]
        with paused(server.service("botrunner")):
            cup.do("POST", "/start")
            kob("backup", file, server.data_dir)
    kob("restore", file, tmp_path, url)
    with Server(tmp_path, **QUICK, KOB_DATABASE_URL=url) as staff.server:
        assert table(cup.finished()) == [(each.name, n + 1, 6 - 2 * n, 0, 2 * n) for n, each in enumerate(students)]
        assert [row[0] for row in table(final.finished())] == [each.name for each in students[:2]]
        first = cup.get("/participants")[0]
        assert (first["real_name"], first["entry"]["practice"]) == ("张三", entry["practice"])
        assert staff.call("GET", f"{cup.path}/starter.zip").is_success
        kob("backup", file, tmp_path, url)
        before = contents(tmp_path, url)
        staff.call("DELETE", f"/groups/{group['id']}").raise_for_status()
    kob("restore", file, tmp_path / "back")
    restored, left = contents(tmp_path / "back"), contents(tmp_path, url)
    of_course = [name for name in before if name.startswith(("tournament", "group_", "user_groups"))]
    of_course += ["matches", "seats", "bot_logs", "jobs"]
    assert [restored[name] for name in of_course] == [before[name] for name in of_course]
    assert [name for name in of_course if left[name]] == []
