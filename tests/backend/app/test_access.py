"""Every call about groups, tournaments and staff, tried by each kind of person."""

from types import SimpleNamespace

import pytest

from backend.app.api import create_app
from tests.support.groups import make_group, new_member, set_details
from tests.support.players import ALWAYS_UP, Player, unique_name
from tests.support.server import QUICK, Server
from tests.support.staff import with_role
from tests.support.tournaments import Contest, in_seconds, lasting

pytestmark = pytest.mark.slow

GUARDED_TAGS = {"groups", "rosters", "tournaments", "grades", "similarity", "staff"}
PEOPLE = ("visitor", "outsider", "other teacher", "student", "staff")
REAL_NAME, STUDENT_ID, GROUP_NAME, SECRET_CODE = "Realname Seven", "00770077", "Hidden Class", "# secret of the source"

# The refusal that each of PEOPLE gets, or None where the call works.
ANYONE = (None, None, None, None, None)
USERS = (401, None, None, None, None)
TEACHERS = (401, 403, None, 403, None)
ADMINS = (401, 403, 403, 403, 403)
MEMBERS = (401, 404, 404, None, None)
GROUP_STAFF = (401, 404, 404, 403, None)
VIEWERS = (404, 404, 404, None, None)
"""For what a visitor could read if the tournament were open to the site."""
LINK_HOLDERS = (404, 404, 404, 404, 404)

GROUP, DONE, OPEN = "/groups/{group}", "/tournaments/{done}", "/tournaments/{open}"
NEW = {"title": "Cup", "game": "snake", "format": "round_robin", "games": 2, "deadline": in_seconds(86_400)}
WHY = {"reason": "To try it"}
# In order, since the last ones delete what the first ones read. `{entry}` is a classmate's, not the student's own.
CALLS = [
    (USERS, "GET", "/groups"),
    (USERS, "POST", "/groups", {"name": "Another"}),
    (ANYONE, "POST", "/groups/join/preview", {"code": "{open_code}"}),
    (USERS, "POST", "/groups/join", {"code": "{open_code}"}),
    *((MEMBERS, "GET", GROUP + part) for part in ("", "/league", "/members", "/notices", "/tournaments")),
    *((GROUP_STAFF, "GET", GROUP + part) for part in ("/actions", "/removed", "/roster")),
    (GROUP_STAFF, "PATCH", GROUP, {"asks_for_details": True}),
    (MEMBERS, "POST", GROUP + "/details", {"real_name": "Own Name", "student_id": "003"}),
    (GROUP_STAFF, "POST", GROUP + "/code"),
    (GROUP_STAFF, "POST", GROUP + "/notices", {"text": "Hello"}),
    (GROUP_STAFF, "PUT", GROUP + "/notices/{notice}", {"text": "Changed"}),
    (GROUP_STAFF, "DELETE", GROUP + "/notices/{notice}"),
    (GROUP_STAFF, "POST", GROUP + "/roster/preview", b"Name,Student ID\nTest Two,002\n"),
    (GROUP_STAFF, "POST", GROUP + "/roster", {"people": [{"name": "Test Two", "student_id": "002", "email": None}]}),
    (GROUP_STAFF, "POST", GROUP + "/roster/links", {}),
    (GROUP_STAFF, "POST", GROUP + "/roster/{imported}/reset"),
    (ANYONE, "GET", "/tournaments"),
    (ANYONE, "GET", "/tournament-estimate?game=snake&format=swiss&games=2&entrants=40"),
    (TEACHERS, "POST", "/tournaments", NEW),
    (GROUP_STAFF, "POST", GROUP + "/tournaments", NEW),
    *((VIEWERS, "GET", DONE + part) for part in ("", "/pairings", "/pairings/{pairing}")),
    *((VIEWERS, "GET", "/matches/{match}" + part) for part in ("", "/replay", "/record", "/tournament")),
    *((MEMBERS, "GET", DONE + part) for part in ("/entry", "/starter.zip")),
    (MEMBERS, "POST", DONE + "/starter/copy"),
    *((GROUP_STAFF, "GET", DONE + part) for part in ("/participants", "/actions", "/grades", "/submissions.zip")),
    *((GROUP_STAFF, "GET", DONE + part) for part in ("/results.csv", "/results.xlsx", "/similarity")),
    (GROUP_STAFF, "GET", DONE + "/similarity/pair?a={first}&b={second}"),
    *((GROUP_STAFF, "GET", DONE + "/entries/{entry}" + part) for part in ("/code", "/archive", "/files/{file}")),
    (MEMBERS, "PUT", OPEN + "/entry", {"bot_id": "{own_bot}"}),
    (MEMBERS, "DELETE", OPEN + "/entry"),
    (GROUP_STAFF, "PUT", OPEN + "/extensions/{classmate}", {"deadline": in_seconds(86_400)}),
    (GROUP_STAFF, "DELETE", OPEN + "/extensions/{classmate}"),
    (GROUP_STAFF, "PATCH", OPEN, {"title": "Renamed"}),
    (GROUP_STAFF, "POST", OPEN + "/start"),
    (GROUP_STAFF, "POST", DONE + "/pairings/{pairing}/replay", WHY),
    (GROUP_STAFF, "POST", DONE + "/entries/{entry}/disqualify", WHY),
    (GROUP_STAFF, "POST", DONE + "/entries/{entry}/reinstate", WHY),
    (GROUP_STAFF, "POST", DONE + "/reopen", WHY),
    (GROUP_STAFF, "DELETE", DONE),
    (GROUP_STAFF, "PATCH", GROUP + "/members/{classmate}", {"email": "seven@example.org"}),
    (GROUP_STAFF, "PUT", GROUP + "/members/{classmate}/role", {"role": "member"}),
    (GROUP_STAFF, "DELETE", GROUP + "/members/{classmate}"),
    (GROUP_STAFF, "DELETE", GROUP + "/removed/{classmate}"),
    (GROUP_STAFF, "DELETE", GROUP),
    (LINK_HOLDERS, "POST", "/staff/first-admin", {"token": "guess", "username": "first", "password": "long enough"}),
    ((401, *LINK_HOLDERS[1:]), "POST", "/staff/first-admin/me", {"token": "guess"}),
    (TEACHERS, "GET", "/staff/invitations"),
    (TEACHERS, "POST", "/staff/invitations", {}),
    ((401, 403, 404, 403, None), "DELETE", "/staff/invitations/{invitation}"),
    *((ADMINS, "GET", "/staff" + part) for part in ("/status", "/actions", "/users")),
    (ADMINS, "POST", "/staff/users", {"username": unique_name(), "role": "admin"}),
    (ADMINS, "PUT", "/staff/users/{classmate}/name", {"username": unique_name()}),
    (ADMINS, "POST", "/staff/users/{classmate}/password"),
    (ADMINS, "POST", "/staff/users/{classmate}/sign-in-link"),
    (ADMINS, "PUT", "/staff/users/{classmate}/ban", {"banned": True}),
    (ADMINS, "PUT", "/staff/users/{classmate}/role", {"role": "teacher"}),
    (ADMINS, "POST", "/staff/notices", {"title": "Hello"}),
    (ADMINS, "DELETE", "/staff/notices/1"),
    (ADMINS, "POST", "/staff/broadcasts", {"text": "Hello"}),
    (ADMINS, "PUT", "/staff/sign-up", {"policy": "closed"}),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """A class with a finished tournament and an open one, and a person of each kind."""
    with Server(tmp_path_factory.mktemp("access"), **QUICK) as server:
        staff, other_teacher = with_role(server, "teacher"), with_role(server, "teacher")
        group, other_group = make_group(staff, GROUP_NAME), make_group(other_teacher)
        path = f"/groups/{group['id']}"
        done = Contest(staff, group, starter_bot_id=staff.add_bot(ALWAYS_UP))
        student, classmate = done.add_entrant(lasting(2)), new_member(server, group)
        set_details(staff, group, classmate, real_name=REAL_NAME, student_id=STUDENT_ID)
        file = classmate.call("POST", "/bot-files", content=SECRET_CODE).json()["sha256"]
        bot = {"title": "b", "language": "python", "source": SECRET_CODE + lasting(3)}
        saved = classmate.call("POST", "/bots", json=bot | {"files": [{"path": "a.py", "sha256": file}]}).json()
        entry = classmate.call("PUT", f"{done.path}/entry", json={"bot_id": saved["id"]}).json()["entry"]["entry_id"]
        done.play()
        pairing = done.pairings()[0]["id"]
        staff.call(
            "POST", f"{path}/roster", json={"people": [{"name": "Test One", "student_id": "001", "email": None}]}
        )
        members = {member["user"]["id"] for member in staff.get(f"{path}/members")}
        (imported,) = members - {staff.id, student.id, classmate.id}
        ids = {
            "group": group["id"],
            "open_code": other_group["join_code"],
            "done": done.id,
            "open": Contest(staff, group).id,
            "classmate": classmate.id,
            "imported": imported,
            "entry": entry,
            "first": student.entry_id,
            "second": entry,
            "file": file,
            "pairing": pairing,
            "match": done.games(pairing)[0]["match_id"],
            "notice": staff.call("POST", f"{path}/notices", json={"text": "Welcome"}).json()["id"],
            "invitation": staff.call("POST", "/staff/invitations", json={}).json()["id"],
        }
        people = dict(zip(PEOPLE, (None, Player(server), other_teacher, student, staff), strict=True))
        bots = {name: person.add_bot(ALWAYS_UP) if person else 1 for name, person in people.items()}
        yield SimpleNamespace(server=server, ids=ids, people=people, bots=bots, admin=with_role(server, "admin"))
        assert "Traceback" not in server.log


def call(course, person, ids, method, path, body=None):
    if isinstance(body, dict):
        content = {
            "json": {key: value.format(**ids) if isinstance(value, str) else value for key, value in body.items()}
        }
    else:
        content = {"content": body}
    headers = {"Authorization": f"Bearer {person.token}"} if person else {}
    return course.server.http.request(method, "/api/v1" + path.format(**ids), headers=headers, **content)


def test_each_person_gets_what_is_theirs_and_no_more(course):
    wrong = []
    for refusals, *request in CALLS:
        for name, refusal in zip(PEOPLE, refusals, strict=True):
            reply = call(course, course.people[name], course.ids | {"own_bot": course.bots[name]}, *request)
            secrets = {"staff": (), "student": (REAL_NAME, STUDENT_ID, SECRET_CODE)}
            leaked = [each for each in secrets.get(name, (*secrets["student"], GROUP_NAME)) if each in reply.text]
            if leaked or not (reply.status_code == refusal if refusal else reply.is_success):
                wrong.append((name, *request[:2], reply.status_code, leaked or reply.text[:200]))
        if refusals is ADMINS or (refusals is GROUP_STAFF and request[0] == "GET"):
            reply = call(course, course.admin, course.ids, *request)
            if not reply.is_success:
                wrong.append(("admin", *request[:2], reply.status_code, reply.text[:200]))
    assert wrong == []


def test_no_call_is_left_out():
    def shape(path):
        parts = path.partition("?")[0].removeprefix("/api/v1").split("/")
        return tuple("*" if part.startswith("{") or part.isdigit() else part for part in parts)

    declared = {
        (method.upper(), shape(path))
        for path, operations in create_app().openapi()["paths"].items()
        for method, operation in operations.items()
        if GUARDED_TAGS.intersection(operation.get("tags", ()))
    }
    assert len(declared) > 70
    assert declared - {(method, shape(path)) for _, method, path, *_ in CALLS} == set()
