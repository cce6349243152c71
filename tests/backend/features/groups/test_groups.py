"""Groups, through the API, on each kind of database."""

import io
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest

from backend.features.groups.limits import MAX_GROUPS, MAX_MEMBERS, MAX_NOTICES
from tests.support.admin import admin
from tests.support.groups import join, make_group, make_staff, new_member, set_details, try_joining
from tests.support.players import PASSWORD, Player, error_code
from tests.support.server import QUICK, Server, wait_for


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def site(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    url = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("groups"), **QUICK, KOB_DATABASE_URL=url) as running:
        yield running


@pytest.fixture
def teacher(site):
    return Player(site)


@pytest.fixture
def group(teacher):
    return make_group(teacher)


@pytest.fixture
def student(site, group):
    return new_member(site, group)


@pytest.fixture
def path(group):
    return f"/groups/{group['id']}"


def details_of(staff, path, member):
    return next(each["details"] for each in staff.get(f"{path}/members") if each["user"]["id"] == member.id)


def actions(staff, path):
    return [line["action"] for line in reversed(staff.get(f"{path}/actions")["items"])]


def delete_account(player):
    player.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return sorted(pool.map(lambda call: call().status_code, calls))


def test_a_user_makes_a_group_and_another_joins_it(site, teacher):
    student, group = Player(site), make_group(teacher, " 王老师的  2 班\u3000")
    assert (group["name"], group["role"], group["members"]) == ("王老师的 2 班", "staff", 1)
    assert at_once(*[lambda: try_joining(student, group["join_code"])] * 4) == [200] * 4
    seen = student.get(f"/groups/{group['id']}")
    assert seen == group | {"role": "member", "members": 2, "join_code": None}
    assert student.get("/groups") == [seen]


def test_a_name_is_kept_as_written_or_refused(teacher):
    for name in ("CS101 Prof. John Smith 2026-27", "高一（3）班 QQ群 123456789", "Class Assignment 🐍", "Killer Bots"):
        assert make_group(teacher, name)["name"] == name
    refused = {" \u200b": "group_name_empty", "x" * 81: "too_long", "a\0": "bad_text", "傻逼": "group_name_abusive"}
    for name, code in refused.items():
        assert error_code(teacher.call("POST", "/groups", json={"name": name}), 422) == code


def test_a_code_is_read_as_people_type_it(site, group):
    code = group["join_code"]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (
        f" {code[:5].lower()} - {code[5:]}\r\n",
        f"\ufeff{full_width}\u3000",
        f"请加入 https://kob.example/join/{code}?from=chat，谢谢",
    ):
        seen = site.http.post("/api/v1/groups/join/preview", json={"code": typed}).json()
        assert seen == {"code": code, "name": group["name"], "asks_for_details": False, "group_id": None}
    for typed in ("", code[:-1], "\0%", "龙" * 5000):
        assert error_code(site.http.post("/api/v1/groups/join/preview", json={"code": typed}), 404) == "wrong_join_code"


def test_a_code_can_be_replaced_and_joining_closed(site, teacher, group, student, path):
    late, code = Player(site), teacher.call("POST", f"{path}/code").json()["join_code"]
    assert error_code(try_joining(late, group["join_code"]), 404) == "wrong_join_code"
    teacher.call("PATCH", path, json={"joining_open": False})
    for call in ("/groups/join", "/groups/join/preview"):
        assert error_code(late.call("POST", call, json={"code": code}), 403) == "joining_closed"
        assert student.call("POST", call, json={"code": code}).status_code == 200
    teacher.call("PATCH", path, json={"joining_open": True, "name": "New name", "asks_for_details": False})
    assert try_joining(late, code).json()["name"] == "New name"
    assert actions(teacher, path) == [
        "create_group",
        "replace_join_code",
        "close_joining",
        "rename_group",
        "open_joining",
    ]


def test_details_are_asked_for_once_and_only_staff_see_or_change_them(site, teacher, group, student, path):
    teacher.call("PATCH", path, json={"asks_for_details": True})
    late = Player(site)
    assert error_code(try_joining(late, group["join_code"], real_name="李雷", student_id=" "), 422) == "details_needed"
    assert not join(late, group, real_name=" 李雷", student_id="００７")["details_missing"]
    join(late, group, real_name="Other", student_id="1")
    late.call("POST", f"{path}/details", json={"real_name": "Other", "student_id": "1"})
    assert details_of(teacher, path, late) == {"real_name": "李雷", "student_id": "007", "email": None}

    assert student.get(path)["details_missing"]
    given = student.call("POST", f"{path}/details", json={"real_name": "Ann", "student_id": "008"})
    assert not given.json()["details_missing"]
    assert [each["details"] for each in student.get(f"{path}/members")] == [None] * 3

    edited = set_details(teacher, group, student, email="ann＠example.org", real_name="")
    assert edited["details"] == {"real_name": None, "student_id": "008", "email": "ann@example.org"}
    for body, status, code in (({"student_id": "007"}, 409, "student_id_taken"), ({"email": "a"}, 422, "not_an_email")):
        assert error_code(teacher.call("PATCH", f"{path}/members/{student.id}", json=body), status) == code


def test_a_removed_member_stays_out_until_let_back_but_one_who_left_may_return(teacher, group, student, path):
    own_row = f"{path}/members/{student.id}"
    assert student.call("DELETE", own_row).status_code == 204
    assert student.get("/groups") == []
    join(student, group)
    assert teacher.call("DELETE", own_row).status_code == 204
    assert error_code(student.call("GET", path), 404) == "no_such_group"
    assert error_code(try_joining(student, group["join_code"]), 403) == "removed_from_group"
    assert [user["id"] for user in teacher.get(f"{path}/removed")] == [student.id]
    teacher.call("DELETE", f"{path}/removed/{student.id}")
    assert join(student, group)["members"] == 2
    assert actions(teacher, path) == ["create_group", "remove_member", "let_member_back"]


def test_a_group_keeps_one_of_its_staff_even_if_all_leave_at_once(site, teacher, group, student, path):
    stepping_down = teacher.call("PUT", f"{path}/members/{teacher.id}/role", json={"role": "member"})
    assert error_code(stepping_down, 409) == "last_group_staff"
    staff = [teacher, student, new_member(site, group)]
    for each in staff[1:]:
        make_staff(teacher, group, each)
    leaving = [lambda each=each: each.call("DELETE", f"{path}/members/{each.id}") for each in staff]
    assert at_once(*leaving) == [204, 204, 409]


def test_a_personal_token_makes_no_staff(teacher, student, path):
    teacher.token = teacher.call("POST", "/me/tokens", json={"name": "script"}).json()["token"]
    promotion = teacher.call("PUT", f"{path}/members/{student.id}/role", json={"role": "staff"})
    assert error_code(promotion, 403) == "needs_password_login"


def test_a_group_whose_last_staff_is_deleted_waits_for_an_admin(site, teacher, group, student, path):
    empty = make_group(teacher)
    teacher.call("POST", f"{path}/notices", json={"text": "Goodbye"})
    delete_account(teacher)
    assert site.query(f"SELECT id FROM user_groups WHERE id = {empty['id']}") == []
    seen = student.get(path)
    assert (seen["role"], seen["has_staff"], seen["joining_open"]) == ("member", False, False)
    assert [(notice["author"], notice["text"]) for notice in student.get(f"{path}/notices")] == [(None, "Goodbye")]

    operator = Player(site)
    admin(site, "role", operator.name, "admin")
    assert not next(each for each in operator.get("/groups") if each["id"] == group["id"])["joined"]
    make_staff(operator, group, student)
    assert student.get(path)["role"] == "staff"
    assert group["id"] not in [each["id"] for each in operator.get("/groups")]


def test_notices_are_kept_as_written_and_belong_to_one_group(teacher, student, path):
    text = "张伟老师：13800138000\n\n  <b>ann@example.org</b>"
    notice = teacher.call("POST", f"{path}/notices", json={"text": text.replace("\n", "\r\n") + "\n"}).json()
    assert student.get(f"{path}/notices") == [notice]
    assert (notice["text"], notice["author"]["id"], notice["edited_at"]) == (text, teacher.id, None)
    for typed, code in ((" \n", "notice_empty"), ("x" * 4001, "too_long")):
        assert error_code(teacher.call("POST", f"{path}/notices", json={"text": typed}), 422) == code
    through_own_group = f"/groups/{make_group(student)['id']}/notices/{notice['id']}"
    for method in ("PUT", "DELETE"):
        assert error_code(student.call(method, through_own_group, json={"text": "mine"}), 404) == "no_such_notice"
    edited = teacher.call("PUT", f"{path}/notices/{notice['id']}", json={"text": "New"}).json()
    assert edited["text"] == "New"
    assert edited["edited_at"] > edited["created_at"]
    teacher.call("DELETE", f"{path}/notices/{notice['id']}")
    assert student.get(f"{path}/notices") == []


def test_the_league_table_ranks_members_and_house_bots_alone(site, teacher, student, path):
    def enter(player, floor):
        """Enter a benched bot, which plays no games and so keeps its place."""
        site.query(
            "INSERT INTO league_entries (game, bot_id, version, mu, sigma, floor, games, version_games, fault_streak,"
            f" last_fault, played_at) VALUES ('snake', {player.add_bot()}, 1, 25, 1, {floor}, 0, 0, 99, 'crash', 0)"
        )

    outsider = Player(site)
    for player, floor in ((outsider, 9000), (student, 8000), (teacher, 8000)):
        enter(player, floor)
    # Titles are masked in the background, and one that arrived between two reads would make them differ.
    wait_for(lambda: all(each["title"] for each in student.get(f"{path}/league")["items"][:2]))
    table = student.get(f"{path}/league")["items"]
    houses = {each["house"] for each in student.get("/league", limit=100)["items"] if each["house"]}
    assert [(each["rank"], each["user"]["id"]) for each in table[:2]] == [(1, student.id), (1, teacher.id)]
    assert (table[2]["rank"], {each["house"] for each in table[2:]}) == (3, houses)
    first = student.get(f"{path}/league", limit=3)
    assert first["items"] + student.get(f"{path}/league", cursor=first["next"])["items"] == table
    assert all(each["house"] for each in student.get(f"{path}/league", game="gomoku")["items"])
    for player in (outsider, student, teacher):
        delete_account(player)


def test_the_export_holds_my_memberships_and_nobody_elses(teacher, group, student):
    set_details(teacher, group, student, real_name="李雷")
    exports = [ZipFile(io.BytesIO(each.call("GET", "/me/export").content)) for each in (student, teacher)]
    mine, theirs = (json.loads(each.read("account.json")) for each in exports)
    (membership,) = mine["groups"]["memberships"]
    assert (membership["name"], membership["real_name"]) == (group["name"], "李雷")
    assert group["join_code"] not in str(mine)
    assert "李雷" not in str(theirs)


def test_deleting_a_group_leaves_nothing_but_the_log(site, teacher, group, student, path):
    teacher.call("POST", f"{path}/notices", json={"text": "Hello"})
    teacher.call("DELETE", f"{path}/members/{new_member(site, group).id}")
    tournament = {"title": "Cup", "game": "snake", "format": "round_robin", "games": 2}
    deadline = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    teacher.call("POST", f"{path}/tournaments", json=tournament | {"deadline": deadline}).raise_for_status()
    assert teacher.call("DELETE", path).status_code == 204
    assert student.get("/groups") == []
    for table in ("group_members", "group_former_members", "group_notices", "group_removals", "tournaments"):
        assert site.query(f"SELECT group_id FROM {table} WHERE group_id = {group['id']}") == []
    logged = site.query(f"SELECT action FROM staff_actions WHERE group_id = {group['id']} ORDER BY id")
    assert logged[-1][0] == "delete_group"


def test_groups_and_notices_are_limited(site, teacher, path):
    for _ in range(MAX_GROUPS - 2):
        make_group(teacher)
    assert at_once(*[lambda: teacher.call("POST", "/groups", json={"name": "Last"})] * 3) == [201, 409, 409]
    assert error_code(try_joining(teacher, make_group(Player(site))["join_code"]), 409) == "too_many_groups"
    replies = [teacher.call("POST", f"{path}/notices", json={"text": "a"}) for _ in range(MAX_NOTICES + 1)]
    assert replies[-2].status_code == 201
    assert error_code(replies[-1], 409) == "too_many_notices"


def test_a_full_group_lists_whole_and_takes_nobody_more(site, teacher, group, path):
    site.query(
        f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {MAX_MEMBERS - 2})"
        " INSERT INTO users (name, name_key, password_hash, created_at, banned, avatar_version)"
        " SELECT 'filler' || n, 'filler' || n, 'filler', 0, false, 0 FROM numbers"
    )
    fillers = "FROM users WHERE password_hash = 'filler'"
    site.query(
        f"INSERT INTO group_members (group_id, user_id, staff, joined_at) SELECT {group['id']}, id, false, 0 {fillers}"
    )
    late = [Player(site), Player(site)]
    assert at_once(*[lambda each=each: try_joining(each, group["join_code"]) for each in late]) == [200, 409]
    assert len(teacher.get(f"{path}/members")) == MAX_MEMBERS
    teacher.call("DELETE", path)
    site.query(f"DELETE {fillers}")


def test_outsiders_find_no_group_and_members_cannot_run_it(site, teacher, student, path):
    notice = teacher.call("POST", f"{path}/notices", json={"text": "Hello"}).json()["id"]
    outsider = Player(site)
    admin(site, "role", outsider.name, "teacher")
    make_group(outsider)
    body = {"name": "Mine", "text": "Mine", "role": "staff", "real_name": "A", "student_id": "1"}
    for_members = ["GET ", "GET /members", "GET /notices", "GET /league", "POST /details"]
    for_staff = [
        *("PATCH ", "DELETE ", "POST /code", "GET /actions", "GET /removed", f"DELETE /removed/{student.id}"),
        *(f"PATCH /members/{student.id}", f"PUT /members/{student.id}/role", f"DELETE /members/{teacher.id}"),
        *("POST /notices", f"PUT /notices/{notice}", f"DELETE /notices/{notice}"),
    ]
    for call in for_members + for_staff:
        method, rest = call.split(" ")
        assert site.http.request(method, f"/api/v1{path}{rest}", json=body).status_code == 401, call
        hidden, missing = (outsider.call(method, each + rest, json=body) for each in (path, "/groups/999999"))
        assert (hidden.status_code, hidden.text) == (404, missing.text), call
        assert student.call(method, path + rest, json=body).status_code == (403 if call in for_staff else 200), call
