"""Importing rosters and handing out sign-in links, on each database."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.admin import admin
from tests.support.groups import join, make_group, make_staff, new_member
from tests.support.players import Player, error_code
from tests.support.rosters import import_roster, issue_links, preview, sign_in, try_import, try_link
from tests.support.server import QUICK, Server
from tests.support.staff import with_role

TWO = "Name,ID,Email\nAnn Test,00123,ann@example.org\nBob Test,00456,\n"


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def teacher(request, tmp_path_factory):
    if request.param == "sqlite":
        yield with_role(request.getfixturevalue("server"), "teacher")
    else:
        url = request.getfixturevalue("postgres").new_database()
        with Server(tmp_path_factory.mktemp("rosters"), KOB_DATABASE_URL=url, **QUICK) as running:
            yield with_role(running, "teacher")


@pytest.fixture
def group(teacher):
    return make_group(teacher)


def roster(teacher, group):
    return teacher.get(f"/groups/{group['id']}/roster")


def actions(teacher, group, text):
    return [row["action"] for row in preview(teacher, group, text)["people"]]


def reset(staff, group, user_id):
    return staff.call("POST", f"/groups/{group['id']}/roster/{user_id}/reset")


def leave(student, group):
    student.call("DELETE", f"/groups/{group['id']}/members/{student.id}").raise_for_status()


def test_a_preview_changes_nothing_and_importing_again_updates(teacher, group):
    assert actions(teacher, group, TWO) == ["new", "new"]
    assert roster(teacher, group) == []
    assert import_roster(teacher, group, TWO)["created"] == 2
    ann, bob = roster(teacher, group)
    later = "ID,Name\n00123,Ann Sample\n00789,Cy Test"
    assert actions(teacher, group, later) == ["changed", "new"]
    assert preview(teacher, group, later)["others"] == [bob]
    outcome = import_roster(teacher, group, later, remove=[bob["user"]["id"], ann["user"]["id"], teacher.id])
    assert outcome == {"created": 1, "changed": 1, "unchanged": 0, "removed": 1}
    assert roster(teacher, group)[0] == ann | {"name": "Ann Sample"}
    assert actions(teacher, group, later) == ["unchanged", "unchanged"]


def test_imports_at_once_make_no_duplicates_even_without_ids(teacher, group):
    text = "姓名,学号,邮箱\n张三,,\n张三,,\n李四,,a@example.org\n李四,,b@example.org\n王五,1,\n王五,2,\n,3,\n"
    text += "".join(f"Test {n},1{n:02},\n" for n in range(53))  # More than one transaction creates.
    with ThreadPoolExecutor(4) as pool:
        created = list(pool.map(lambda _: import_roster(teacher, group, text)["created"], range(4)))
    assert sum(created) == len(roster(teacher, group)) == len(issue_links(teacher, group)) == 60


def test_what_cannot_be_told_apart_is_left_to_the_teacher(teacher, group):
    import_roster(teacher, group, "姓名,学号\n张三,\n张三,\n李四,\n王五,1\n赵六,2")
    assert actions(teacher, group, "姓名,学号\n张三,7\n张三,8\n李四,9") == ["undecided", "undecided", "changed"]
    renumbered = "姓名,学号\n孙七,1\n王五,2\n赵六,3"
    assert actions(teacher, group, renumbered) == ["undecided"] * 3
    assert error_code(try_import(teacher, group, renumbered), 409) == "roster_undecided"
    ids = {each["name"]: each["user"]["id"] for each in roster(teacher, group)}
    twice = try_import(teacher, group, renumbered, {2: "new", 3: ids["王五"], 4: ids["王五"]})
    assert error_code(twice, 409) == "roster_bad_choice"
    for created in (1, 0):
        choices = {2: "new", 3: ids["王五"], 4: ids["赵六"]}
        assert import_roster(teacher, group, renumbered, choices=choices)["created"] == created


def test_a_claimed_id_gives_no_place_until_the_teacher_confirms_it(teacher, group):
    teacher.call("PATCH", f"/groups/{group['id']}", json={"asks_for_details": True}).raise_for_status()
    ann, impostor = Player(teacher.server), Player(teacher.server)
    join(ann, group, real_name="test ann", student_id="123")
    join(impostor, group, real_name="Bob Test", student_id="00456")
    rows = preview(teacher, group, TWO)["people"]
    assert [(row["action"], row["candidates"]) for row in rows] == [("undecided", [n]) for n in (ann.id, impostor.id)]
    assert error_code(try_import(teacher, group, TWO, {2: Player(teacher.server).id}), 409) == "roster_bad_choice"
    assert import_roster(teacher, group, TWO, choices={2: ann.id, 3: "new"})["created"] == 1
    found = {each["status"]: each["student_id"] for each in roster(teacher, group)}
    assert found == {"own_account": "00123", "no_link": "00456", "not_listed": None}
    assert actions(teacher, group, TWO) == ["unchanged", "unchanged"]
    assert error_code(reset(teacher, group, ann.id), 403) == "roster_not_resettable"


def test_a_student_who_joins_by_link_later_can_replace_their_unused_account(teacher, group):
    import_roster(teacher, group, TWO)
    slip, _ = issue_links(teacher, group)
    ann = new_member(teacher.server, group)
    import_roster(teacher, group, TWO, choices={2: ann.id})
    assert [each["status"] for each in roster(teacher, group)] == ["own_account", "link_issued"]
    assert try_link(teacher.server, slip).is_client_error


def test_printing_again_locks_nobody_out_and_classmates_see_no_details(teacher, group):
    import_roster(teacher, group, TWO)
    first, second = issue_links(teacher, group)
    assert issue_links(teacher, group) == []
    ann = sign_in(teacher, first)
    assert [each["status"] for each in roster(teacher, group)] == ["signed_in", "link_issued"]
    (again,) = issue_links(teacher, group, replace=True)
    assert [try_link(teacher.server, slip).is_success for slip in (first, second, again)] == [False, False, True]
    seen = ann.call("GET", f"/groups/{group['id']}/members").raise_for_status().text
    assert not any(secret in seen for secret in ("Ann", "Bob", '"00456"', "example.org"))
    with zipfile.ZipFile(io.BytesIO(ann.call("GET", "/me/export").content)) as export:
        assert [entry["student_id"] for entry in json.loads(export.read("account.json"))["rosters"]] == ["00123"]


def test_a_reset_ends_the_old_login_and_is_logged(teacher, group):
    import_roster(teacher, group, TWO)
    ann = sign_in(teacher, issue_links(teacher, group)[0])
    slip = reset(teacher, group, ann.id).raise_for_status().json()
    assert ann.call("GET", "/me").status_code == 401
    assert sign_in(teacher, slip).id == ann.id
    assert reset(teacher, make_group(teacher), ann.id).status_code == 403
    logged = teacher.server.query(f"SELECT action FROM staff_actions WHERE group_id = {group['id']} ORDER BY id")
    assert [action for (action,) in logged][-3:] == ["import_roster", "issue_sign_in_links", "reset_account"]


@pytest.mark.parametrize("change", ["teacher", "own group", "left", "came back"])
def test_a_teacher_never_gains_an_account_that_has_moved_on(teacher, group, change):
    import_roster(teacher, group, TWO)
    ann = sign_in(teacher, issue_links(teacher, group)[0])
    if change == "teacher":
        admin(teacher.server, "role", ann.name, "teacher")
    elif change == "own group":
        make_group(ann)
    else:
        leave(ann, group)
    if change == "came back":
        join(ann, group)
    assert import_roster(teacher, group, TWO)["created"] == 0
    assert error_code(reset(teacher, group, ann.id), 403) == "roster_not_resettable"
    assert [slip["name"] for slip in issue_links(teacher, group, replace=True)] == ["Bob Test"]


def test_a_kept_link_ends_when_its_account_becomes_staff_or_is_removed(teacher, group):
    import_roster(teacher, group, TWO)
    slips = issue_links(teacher, group)
    promoted, removed = (f"/groups/{group['id']}/members/{slip['user']['id']}" for slip in slips)
    teacher.call("PUT", f"{promoted}/role", json={"role": "staff"}).raise_for_status()
    teacher.call("DELETE", removed).raise_for_status()
    assert [try_link(teacher.server, slip).is_client_error for slip in slips] == [True, True]
    assert import_roster(teacher, group, TWO)["created"] == 1


def test_who_may_make_each_call(teacher, group):
    server, path = teacher.server, f"/groups/{group['id']}/roster"
    import_roster(teacher, group, TWO)
    assistant = new_member(server, group)
    make_staff(teacher, group, assistant)
    calls = [
        ("GET", path, {}),
        ("POST", f"{path}/preview", {"content": TWO}),
        ("POST", path, {"json": {"people": [{"name": "Cy Test"}]}}),
        ("POST", f"{path}/links", {"json": {}}),
        ("POST", f"{path}/{roster(teacher, group)[0]['user']['id']}/reset", {}),
    ]
    assert {server.http.request(verb, f"/api/v1{url}", **body).status_code for verb, url, body in calls} == {401}
    for caller, expected in [
        (with_role(server, "teacher"), [404] * 5),
        (new_member(server, group), [403] * 5),
        (assistant, [200, 200, 403, 403, 403]),
        (teacher, [200] * 5),
    ]:
        assert [caller.call(verb, url, **body).status_code for verb, url, body in calls] == expected
