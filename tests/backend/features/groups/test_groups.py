"""Groups, through the API."""

from tests.support.groups import join, make_group
from tests.support.players import Player


def test_a_user_makes_a_group_and_another_joins_it(server):
    teacher, student = Player(server), Player(server)
    group = make_group(teacher, " 王老师的  2 班\u3000")
    assert (group["name"], group["role"], group["members"]) == ("王老师的 2 班", "staff", 1)
    seen = join(student, group)
    assert seen == group | {"role": "member", "members": 2, "join_code": None}
    assert join(student, group) == student.get(f"/groups/{group['id']}") == seen
    assert student.get("/groups") == [seen]
    assert student.get(f"/groups/{group['id']}/league")["items"][0]["rank"] == 1
