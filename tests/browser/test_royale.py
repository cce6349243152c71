"""Arena Royale, played by keyboard, mouse and touch."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.royale import (
    MIDDLE,
    Fingers,
    Keys,
    await_play,
    direction_to_middle,
    latest,
    position_of,
    seat_of,
    start_match,
    walk_a_little,
)
from tests.browser.visitor import PHONE
from tests.support.delay import delayed
from tests.support.players import Player

SMALL = {"viewport": {"width": 480, "height": 320}}
LONGEST_MATCH_MS = 150_000

# The page's own animation frame was asked for first, so each of these sees what it has just drawn.
TRACE = """
const stage = document.querySelector("[data-at]");
const drawn = () => stage.dataset.at.split(" ").map(Number);
window.trace = [];
window.answers = [];
(function note() { trace.push(drawn()); requestAnimationFrame(note); })();
addEventListener("keydown", () => {
  const before = drawn();
  requestAnimationFrame(() => answers.push([before, drawn()]));
});
"""


def test_two_people_and_eight_bots_fight_through_to_the_placings_and_the_replay(visit, server):
    laptop, phone = visit(server, **SMALL), visit(server, **PHONE)
    start_match(server, [laptop, phone], ["easy-bruiser"] * 8)
    keys, fingers = Keys(laptop), Fingers(phone)

    # They walk into the fight, since those who keep out of it last until the poison comes.
    while (position_of(laptop) or position_of(phone)) and not laptop.messages("end"):
        fingers.steer(*direction_to_middle(phone))
        keys.steer(*direction_to_middle(laptop))
        laptop.page.wait_for_timeout(250)
    assert any(phone.actions()[0][1]["move"])
    expect(phone.page.get_by_role("list", name="Placings")).to_be_visible()
    # It may have lasted to the end.
    phone.button("Leave").or_(phone.button("Back to the room")).click()
    expect(phone.page.locator(".royale-stage")).to_have_count(0)

    expect(laptop.link("Watch replay")).to_be_visible(timeout=LONGEST_MATCH_MS)
    result = laptop.wait_for("end")["match"]["result"]
    expect(laptop.page.get_by_role("list", name="Placings").get_by_role("listitem")).to_have_count(10)
    place = result["places"][seat_of(laptop)]
    laptop.sees(f"Place {place} of 10" if place > 1 else "Last one standing!")
    expect(laptop.button("Rematch")).to_be_visible()
    laptop.page.set_viewport_size({"width": 480, "height": 200})
    laptop.page.locator(".placing header").hover()
    laptop.page.mouse.wheel(0, 500)
    expect(laptop.button("Back to the room")).to_be_in_viewport(ratio=1)

    laptop.link("Watch replay").click()
    laptop.button("Last step").click()
    expect(laptop.page.get_by_role("slider", name="Step")).to_have_value(str(result["steps"]))
    phone.page.goto("/ladder?game=royale")
    for player in laptop, phone:
        row = phone.page.get_by_role("row").filter(has_text=player.name)
        expect(row.get_by_role("cell").last).to_have_text(str(result["scores"][seat_of(player)]))


def test_on_a_slow_network_the_hero_answers_at_once_and_never_goes_back(visit, server):
    idler = Player(server)
    with delayed(server, round_trip_ms=100, jitter_ms=10) as proxy, idler.connect() as idle:
        player = visit(proxy, **SMALL)
        start_match(server, [player], idlers=[idler])
        page = player.page
        player.wait_for("pong")
        page.evaluate(TRACE)
        # From every start on this map, there is open ground along the edge.
        x, y = start = position_of(player)
        axis = 0 if abs(y - MIDDLE[1]) / MIDDLE[1] > abs(x - MIDDLE[0]) / MIDDLE[0] else 1
        way = direction_to_middle(player)[axis]

        walk_a_little(player, (0, way) if axis else (way, 0))
        before, after = page.evaluate("answers[0]")
        assert (after[axis] - before[axis]) * way > 0
        player.drop_connection()
        walk_a_little(player, (0, way) if axis else (way, 0))

        end, trace = position_of(player)[axis], [at[axis] for at in page.evaluate("trace")]
        assert (end - start[axis]) * way >= 500
        assert [(one, other) for one, other in pairwise(trace) if (other - one) * way < 0] == []
        page.wait_for_function(f"() => Math.abs(trace.at(-1)[{axis}] - {end}) <= 76")

        page.keyboard.press("Digit3")
        page.mouse.click(470, 160)
        assert await_play(player, "emote")["emote"] == 2
        assert not 180 <= await_play(player, "attack")["attack"] <= 540

        idle.send("resign", match=player.wait_for("match")["match"])
        player.sees("Last one standing!")
        page.close()


def test_on_a_slow_network_a_lone_player_pauses_resumes_uses_two_thumbs_and_quits(visit, server):
    with delayed(server, round_trip_ms=100) as proxy:
        player = visit(proxy, **PHONE)
        start_match(server, [player], ["easy-dasher"], "bruiser")
        player.page.keyboard.press("Escape")
        player.sees("Paused")
        step = latest(player)["step"]
        player.wait_for("pong", len(player.messages("pong")) + 1)
        assert latest(player)["step"] == step

        player.button("Resume").click()
        fingers = Fingers(player)
        fingers.steer(-1, 1)
        await_play(player, "move")
        fingers.put(1, 270, 350)
        fingers.put(1, 270, 400)
        fingers.lift(1)
        attack = await_play(player, "attack")
        assert (attack["attack"], attack["move"]) == (180, [-1, 1])

        player.page.keyboard.press("KeyP")
        player.button("Quit the match").click()
        player.page.get_by_role("dialog", name="Quit this match?").get_by_text("Quit the match").click()
        assert player.wait_for("end")["match"]["status"] == "stopped"
        expect(player.page.locator(".royale-stage")).to_have_count(0)
        player.page.close()


def test_a_lone_players_pause_outlasts_a_dead_network_a_reload_and_back(visit, server):
    player = visit(server, **SMALL)
    network, page = Network(player), player.page
    start_match(server, [player], ["easy-bruiser"])

    def is_paused():
        player.wait_for("pong", len(player.messages("pong")) + 1)
        return latest(player).get("paused", False)

    def resume():
        assert is_paused()
        player.button("Resume").click()
        player.wait_for("frame", len(player.messages("frame")) + 1)

    network.fail()
    page.keyboard.press("Escape")
    player.sees("Paused")  # The server has missed the pings.
    network.recover()
    player.wait_for("welcome", 2)
    assert is_paused()
    page.reload()
    resume()

    page.keyboard.press("Escape")
    player.sees("Paused")
    page.keyboard.press("Escape")
    player.wait_for("frame", len(player.messages("frame")) + 1)
    page.keyboard.press("KeyP")
    page.locator("dialog[open]").evaluate("menu => { menu.dispatchEvent(new Event('cancel')); menu.close(); }")
    resume()  # That was a phone's Back.

    page.evaluate("document.querySelector('header a[href^=\"/ladder\"]').click()")
    expect(page.locator(".royale-stage")).to_have_count(0)
    assert is_paused()
    page.go_back()
    resume()
    page.keyboard.press("KeyP")
    player.button("Quit the match").click()
    page.get_by_role("dialog", name="Quit this match?").get_by_text("Quit the match").click()
    player.wait_for("end")
