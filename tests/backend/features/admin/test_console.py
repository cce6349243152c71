"""The staff console's API, sign-in links and sign-up policies, on each database."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.admin import admin
from tests.support.classic import ClassicUser
from tests.support.groups import join, make_group, make_staff
from tests.support.players import PASSWORD, Player, error_code, unique_name
from tests.support.server import QUICK, Server, wait_for
from tests.support.staff import printed_tokens, with_role

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, tmp_path_factory):
    url = (
        {"KOB_DATABASE_URL": request.getfixturevalue("postgres").new_database()} if request.param == "postgres" else {}
    )
    with Server(tmp_path_factory.mktemp("site"), **QUICK, **url) as running:
        yield running


@pytest.fixture
def boss(site):
    """The site's only admin, with sign-up open."""
    site.query("UPDATE users SET role = 'user'")
    admin(site, "sign-up", "open")
    return with_role(site, "admin")


def post(site, path, **body):
    return site.http.post(f"/api/v1{path}", json=body)


def sign_up(site, invitation=None):
    return post(site, "/auth/register", username=unique_name(), password=PASSWORD, invitation=invitation)


def change(staff, user, what, **body):
    return staff.call("PUT", f"/staff/users/{user.id}/{what}", json=body)


def link_for(staff, user):
    return staff.call("POST", f"/staff/users/{user.id}/sign-in-link").raise_for_status().json()["token"]


def at_once(call, arguments):
    with ThreadPoolExecutor(8) as pool:
        return sorted(reply.status_code for reply in pool.map(call, arguments))


def test_the_printed_link_makes_one_admin_and_is_never_revived(site):
    [printed], [later] = printed_tokens(site.log), printed_tokens(admin(site, "first-admin"))
    admin(site, "sign-up", "closed")
    assert post(site, "/auth/link/check", token=printed).json() == {"user": None}
    assert error_code(post(site, "/auth/link", token=printed, password=PASSWORD), 404) == "no_such_link"
    assert post(site, "/staff/first-admin", token=printed, username="x", password="short").status_code == 422

    def claim(token):
        return post(site, "/staff/first-admin", token=token, username=unique_name(), password=PASSWORD)

    assert at_once(claim, [printed, later] * 3) == [201] + [404] * 5
    [(name, role)] = site.query("SELECT name, role FROM users")
    assert role == "admin"
    assert "has an admin" in admin(site, "first-admin", code=1)
    assert "last admin" in admin(site, "role", name, "user")
    site.kill("backend")
    wait_for(site.healthy)
    assert at_once(claim, [printed, later]) == [404, 404]
    assert site.log.count(printed) == 1

    admin(site, "sign-up", "open")
    player, [token] = Player(site), printed_tokens(admin(site, "first-admin"))
    assert player.call("POST", "/staff/first-admin/me", json={"token": token}).status_code == 204
    assert player.get("/me/role") == {"role": "admin"}


def test_a_link_survives_looks_and_refusals_and_works_once(site, boss):
    user, name = Player(site), unique_name()
    replaced, token = link_for(boss, user), link_for(boss, user)
    assert user.call("GET", "/me").status_code == 401
    assert post(site, "/auth/login", username=user.name, password=PASSWORD).status_code == 401
    assert error_code(post(site, "/auth/link/check", token=replaced), 404) == "no_such_link"
    assert post(site, "/auth/link/check", token=token).json()["user"]["id"] == user.id
    assert error_code(post(site, "/auth/link", token=token, username=boss.name, password=PASSWORD), 409) == "name_taken"
    assert boss.call("POST", "/staff/first-admin/me", json={"token": token}).status_code == 404
    assert token not in str(site.query("SELECT * FROM sign_in_links")) + site.log

    uses = at_once(lambda _: post(site, "/auth/link", token=token, username=name, password="a new one"), range(4))
    assert uses == [200, 404, 404, 404]
    assert post(site, "/auth/login", username=name, password="a new one").json()["user"]["id"] == user.id


@pytest.mark.parametrize(
    "spoil",
    [
        lambda site, user: admin(site, "role", user.name, "teacher"),
        lambda site, user: admin(site, "ban", user.name),
        lambda site, user: admin(site, "reset-password", user.name),
        lambda site, user: site.query("UPDATE sign_in_links SET expires_at = 1"),
        lambda site, user: site.query("UPDATE sign_in_links SET group_id = 999999"),
    ],
    ids=["promotion", "ban", "password", "expiry", "group"],
)
def test_what_voids_a_link(site, boss, spoil):
    user = Player(site)
    token = link_for(boss, user)
    spoil(site, user)
    assert error_code(post(site, "/auth/link", token=token, password=PASSWORD), 404) == "no_such_link"


def test_the_last_admin_stays(site, boss):
    assert error_code(change(boss, boss, "role", role="teacher"), 409) == "last_admin"
    assert error_code(boss.call("POST", "/me/delete", json={"password": PASSWORD}), 409) == "last_admin"
    assert error_code(change(boss, boss, "ban", banned=True), 409) == "own_account"
    for reset in ("password", "sign-in-link"):
        assert error_code(boss.call("POST", f"/staff/users/{boss.id}/{reset}"), 409) == "own_account"
    other = with_role(site, "admin")
    assert at_once(lambda each: change(each, each, "role", role="user"), [boss, other]) == [204, 409]


def test_only_admins_with_a_password_open_the_console(site, boss):
    teacher, user, by_token = with_role(site, "teacher"), Player(site), with_role(site, "admin")
    by_token.token = by_token.call("POST", "/me/tokens", json={"name": "laptop"}).json()["token"]
    paths = site.http.get("/openapi.json").json()["paths"]
    calls = [(method, path) for path in paths for method in paths[path] if path.startswith("/api/v1/staff/")]
    calls = [(method, path.format(user_id=1, notice_id=1, invitation_id=1)) for method, path in calls]
    assert len(calls) > 15
    for method, path in (call for call in calls if "first-admin" not in call[1]):
        assert site.http.request(method, path).status_code == 401
        for caller in (user, by_token, *([] if "invitations" in path else [teacher])):
            assert caller.call(method, path.removeprefix("/api/v1")).status_code == 403, (method, path)


def test_users_are_found_by_any_part_of_their_name_page_by_page(site, boss):
    stem = f"张_{unique_name()}"
    names = [stem, *(f"{n} {stem}" for n in range(30))]
    for name in (*names, stem.replace("_", "-")):
        assert boss.call("POST", "/staff/users", json={"username": name, "role": "user"}).status_code == 201
    first = boss.get("/staff/users", search=f" {stem.upper()} ")
    second = boss.get("/staff/users", search=stem, cursor=first["next"])
    assert [user["username"] for user in first["items"] + second["items"]] == [stem, *names[:0:-1]]
    assert (second["next"], first["items"][0]["has_password"]) == (None, False)
    assert [user["id"] for user in boss.get("/staff/users", only="admin")["items"]] == [boss.id]
    assert boss.get("/staff/users", search="%")["items"] == []


def test_every_action_takes_effect_and_is_logged(site, boss):
    user, name = Player(site), unique_name()
    assert error_code(change(boss, user, "name", username=boss.name), 409) == "name_taken"
    change(boss, user, "name", username=name)
    change(boss, user, "role", role="teacher")
    assert (user.get("/me")["username"], user.get("/me/role")["role"]) == (name, "teacher")
    password = boss.call("POST", f"/staff/users/{user.id}/password").json()["password"]
    change(boss, user, "ban", banned=True, reason="spam")
    assert error_code(post(site, "/auth/login", username=name, password=password), 403) == "banned"
    assert user.id in [each["id"] for each in boss.get("/staff/users", only="banned")["items"]]
    admin(site, "unban", name)
    notice = boss.call("POST", "/staff/notices", json={"title": "考试"}).json()["id"]
    assert boss.get("/notices")[0]["title"] == "考试"
    boss.call("DELETE", f"/staff/notices/{notice}")
    with boss.connect() as client:
        assert boss.call("POST", "/staff/broadcasts", json={"text": "Hello"}).json()["connections"] == 1
        assert client.expect("broadcast")["text"] == "Hello"

    log = boss.get("/staff/actions")["items"][7::-1]
    assert [(line["action"], line["subject"] + line["reason"], line["by_command"]) for line in log] == [
        ("rename_user", "", False),
        ("set_role", "teacher", False),
        ("reset_password", "", False),
        ("ban", "spam", False),
        ("unban", "", True),
        ("post_notice", "考试", False),
        ("remove_notice", "考试", False),
        ("broadcast", "Hello", False),
    ]
    assert (log[0]["actor"]["id"], log[0]["user"]["username"]) == (boss.id, name)


def test_the_status_shows_waiting_work_the_runner_and_the_disk(site, boss):
    site.query(
        "INSERT INTO jobs (kind, subject, priority, owner, start, stop, queued_at, not_before)"
        " VALUES ('duel', 0, 'duel', 'nobody', 2, 9, 1000, 4000000000000000)"
    )
    status = boss.get("/staff/status")
    site.query("DELETE FROM jobs WHERE owner = 'nobody'")
    assert {each["kind"]: each["waiting"] for each in status["batches"]}["duel"] == 7
    assert {"kind": "test_run", "waiting": 0, "running": 0} in status["requests"]
    assert (status["not_ready"], status["backends"], [each["up"] for each in status["runners"]]) == ([], 1, [True])
    assert status["disk"]["database_bytes"] > 100_000


def test_invitations_have_uses_an_expiry_and_an_owner(site, boss):
    teacher, colleague = with_role(site, "teacher"), with_role(site, "teacher")
    boss.call("PUT", "/staff/sign-up", json={"policy": "invitation"})
    twice, revoked, expired, orphaned = (
        teacher.call("POST", "/staff/invitations", json={"max_uses": 2}).json() for _ in range(4)
    )
    assert error_code(sign_up(site), 403) == "invitation_needed"
    assert post(site, "/auth/register/check", invitation=twice["code"]).json()["refusal"] is None
    taken = post(site, "/auth/register", username=boss.name, password=PASSWORD, invitation=twice["code"])
    assert error_code(taken, 409) == "name_taken"
    assert at_once(lambda _: sign_up(site, twice["code"]), range(5)) == [201, 201, 404, 404, 404]

    assert (colleague.get("/staff/invitations"), len(boss.get("/staff/invitations"))) == ([], 4)
    assert colleague.call("DELETE", f"/staff/invitations/{revoked['id']}").status_code == 404
    assert teacher.call("DELETE", f"/staff/invitations/{revoked['id']}").status_code == 204
    site.query(f"UPDATE invitations SET expires_at = 1 WHERE id = {expired['id']}")
    assert [sign_up(site, each["code"]).status_code for each in (revoked, expired, orphaned)] == [404, 404, 201]
    change(boss, teacher, "role", role="user")
    assert error_code(sign_up(site, orphaned["code"]), 404) == "no_such_invitation"


def test_making_a_teacher_staff_does_not_turn_a_users_code_into_an_invitation(site, boss):
    teacher, user = with_role(site, "teacher"), Player(site)
    club = make_group(user)
    join(teacher, club)
    make_staff(user, club, teacher)
    admin(site, "sign-up", "invitation")
    assert sign_up(site, club["join_code"]).status_code == 404
    code = teacher.call("POST", f"/groups/{club['id']}/code").json()["join_code"]
    assert sign_up(site, code).status_code == 201


def test_a_teachers_join_code_invites_until_sign_up_is_closed(site, boss):
    teacher, user, classic = with_role(site, "teacher"), Player(site), ClassicUser(site)
    course, club = (each.call("POST", "/groups", json={"name": "AI"}).json()["join_code"] for each in (teacher, user))
    form = {"username": unique_name(), "password": PASSWORD, "confirmedPassword": PASSWORD}
    admin(site, "sign-up", "invitation")
    assert [sign_up(site, code).status_code for code in (course.lower(), club)] == [201, 404]
    assert "仅限受邀" in classic.post("user/account/register/", **form)
    admin(site, "sign-up", "closed")
    assert error_code(sign_up(site, course), 403) == "sign_up_closed"
    assert "已关闭注册" in classic.post("user/account/register/", **form)
    assert post(site, "/auth/register/check").json()["refusal"]["code"] == "sign_up_closed"
