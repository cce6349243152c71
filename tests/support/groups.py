"""Calls to the groups API."""

from tests.support.players import Player


def make_group(owner, name="Algorithms 101"):
    """Return the new group as its staff see it, with `id` and `join_code`."""
    return owner.call("POST", "/groups", json={"name": name}).raise_for_status().json()


def try_joining(player, code, **details):
    return player.call("POST", "/groups/join", json={"code": code, **details})


def join(player, group, **details):
    return try_joining(player, group["join_code"], **details).raise_for_status().json()


def new_member(server, group):
    """Return a new user who has joined the group."""
    player = Player(server)
    join(player, group)
    return player


def set_details(staff, group, member, **details):
    """Set any of a member's `real_name`, `student_id` and `email`."""
    return staff.call("PATCH", f"/groups/{group['id']}/members/{member.id}", json=details).raise_for_status().json()


def make_staff(staff, group, member):
    staff.call("PUT", f"/groups/{group['id']}/members/{member.id}/role", json={"role": "staff"}).raise_for_status()
