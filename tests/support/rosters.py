"""Calls to the roster API."""

import copy

from tests.support.players import PASSWORD


def preview(staff, group, text):
    return staff.call("POST", f"/groups/{group['id']}/roster/preview", content=text).raise_for_status().json()


def try_import(staff, group, text, choices=None, remove=()):
    """Preview a file and import it. `choices` gives a user's id or "new", by row number."""
    people = [row | {"choice": (choices or {}).get(row["row"])} for row in preview(staff, group, text)["people"]]
    return staff.call("POST", f"/groups/{group['id']}/roster", json={"people": people, "remove": list(remove)})


def import_roster(staff, group, text, **options):
    return try_import(staff, group, text, **options).raise_for_status().json()


def issue_links(staff, group, **options):
    return staff.call("POST", f"/groups/{group['id']}/roster/links", json=options).raise_for_status().json()


def try_link(server, slip):
    return server.http.post("/api/v1/auth/link", json={"token": slip["token"], "password": PASSWORD})


def sign_in(teacher, slip):
    """Use a slip's link, and return its student as a Player."""
    session, student = try_link(teacher.server, slip).raise_for_status().json(), copy.copy(teacher)
    student.token, student.id, student.name = session["token"], session["user"]["id"], session["user"]["username"]
    return student
