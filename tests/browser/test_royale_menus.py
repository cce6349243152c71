"""Arena Royale's lobby."""

from playwright.sync_api import expect

from games.royale.game import Royale
from tests.support.players import Player


def test_choices_and_volumes_are_remembered_and_make_the_room(visit, server):
    visitor = visit(server, reduced_motion="reduce").open_as_new_user("/games/royale")
    page = visitor.page
    citadel, bruiser = (page.get_by_role("radio", name=name) for name in ("Citadel", "Bruiser"))
    citadel.check()
    bruiser.check()
    visitor.sees("A flurry of 4 punches, for 360 damage each.")
    visitor.field("Number of seats").select_option("5")
    for hero in "Tamer", "Dasher", "Tamer":
        visitor.button(f"One more {hero} bot").click()
    visitor.field("Bot level").last.select_option("Easy")
    visitor.field("Effects volume").fill("3")
    visitor.field("Music").uncheck()

    page.reload()
    expect(visitor.field("Effects volume")).to_have_value("3")
    expect(visitor.field("Music")).not_to_be_checked()
    with page.expect_response(lambda reply: reply.request.method == "POST") as created:
        visitor.button("Create a room").click()
    room = created.value.json()
    assert room["options"] == {"map": "citadel"}
    assert [seat and seat["character"] for seat in room["seats"]] == ["bruiser", None, "tamer", "dasher", "tamer"]

    visitor.sees("Matches here earn trophies.")
    visitor.sees("Easy Dasher bot")
    expect(citadel).to_be_checked()
    expect(bruiser).to_be_checked()


def test_play_now_needs_none_of_the_rooms_made_by_hand(visit, server):
    host = Player(server)
    codes = {host.call("POST", "/rooms", json={}).json()["code"] for _ in range(10)}
    visitor = visit(server, reduced_motion="reduce").log_in_as(host)
    visitor.page.goto("/games/royale")
    visitor.button("Play now").click()
    quick = visitor.wait_for("match")["room"]
    assert {player["house"] for player in visitor.wait_for("match")["players"]} == {None, *Royale.characters}
    assert {room["code"] for room in host.get("/rooms")} == {quick, *codes}
