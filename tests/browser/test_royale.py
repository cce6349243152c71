"""Arena Royale, played by keyboard, mouse and touch."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.arena import KEYS, Fingers, await_play, gather, latest, place_of, until, way_to_the_middle
from tests.browser.visitor import PHONE
from tests.support.delay import delayed

SMALL = {"viewport": {"width": 480, "height": 320}}
LONGEST_MATCH_MS = 150_000
"""Even if the bots never find the players, the poison does."""

# The page's own animation frame was asked for first, so each of these sees what it has just drawn.
TRACE = """
const drawn = () => document.querySelector("[data-at]").dataset.at.split(" ").map(Number);
window.trace = [];
window.answers = [];
(function note() { trace.push(drawn()); requestAnimationFrame(note); })();
addEventListener("keydown", () => {
  const before = drawn();
  requestAnimationFrame(() => answers.push([before, drawn()]));
});
"""


def test_two_people_and_eight_bots_fight_through_to_the_placings_and_the_replay(visit, server):
    desk, phone = visit(server, **SMALL), visit(server, **PHONE)
    users = gather(server, [desk, phone], ["scatter", "bruiser"] * 4, "bruiser")

    (dx, dy), fingers = way_to_the_middle(phone), Fingers(phone)
    fingers.put(0, 90, 450)
    fingers.put(0, 90 + 40 * dx, 450 + 40 * dy)
    fingers.put(1, 270, 350)
    fingers.put(1, 270, 400)
    fingers.lift(1)
    keys = [KEYS[way_to_the_middle(desk)[0], 0], KEYS[0, way_to_the_middle(desk)[1]]]
    for key in keys:
        desk.page.keyboard.down(key)
    desk.page.keyboard.press("Digit3")
    desk.page.mouse.click(470, 160)
    attack = await_play(phone, "attack")
    assert (attack["attack"], attack["move"]) == (180, [dx, dy])
    assert await_play(desk, "emote")["emote"] == 2
    assert not 180 <= await_play(desk, "attack")["attack"] <= 540

    phone.button("Leave").click(timeout=LONGEST_MATCH_MS)
    phone.wait_for("left")
    expect(phone.page.locator(".royale-stage")).to_have_count(0)
    expect(desk.link("Watch replay")).to_be_visible(timeout=LONGEST_MATCH_MS)
    result = desk.wait_for("end")["match"]["result"]
    expect(desk.page.get_by_role("list", name="Placings").get_by_role("listitem")).to_have_count(10)
    place = result["places"][0]
    desk.sees(f"Place {place} of 10" if place > 1 else "Last one standing!")
    expect(desk.button("Rematch")).to_be_visible()

    desk.link("Watch replay").click()
    desk.button("Last step").click()
    desk.sees(f"{result['steps']} / {result['steps']}")
    phone.page.goto("/ladder?game=royale")
    for user, trophies in zip(users, result["scores"][:2], strict=True):
        expect(phone.page.get_by_role("row").filter(has_text=user.name).get_by_role("cell").last).to_have_text(
            str(trophies)
        )


def test_on_a_slow_line_the_hero_answers_at_once_and_never_goes_back(visit, server):
    with delayed(server, round_trip_ms=100, jitter_ms=10) as line:
        player = visit(line, **SMALL)
        gather(server, [player], ["bruiser"])
        page = player.page
        player.wait_for("pong")
        page.evaluate(TRACE)
        # From every start on this map, there is open ground along the edge.
        x, y = place_of(player)
        axis = 0 if min(y, 12_000 - y) < min(x, 15_000 - x) else 1
        way = way_to_the_middle(player)[axis]
        key = KEYS[(0, way) if axis else (way, 0)]

        def heard(move):
            you = latest(player)["view"]["you"]
            return any(you["move"]) == move and you["heard"][0] == player.actions()[-1][1]["n"]

        def walk_a_little():
            page.keyboard.down(key)
            until(player, lambda: heard(move=True))
            page.keyboard.up(key)
            until(player, lambda: heard(move=False))

        start = place_of(player)[axis]
        walk_a_little()
        before, after = page.evaluate("answers[0]")
        assert (after[axis] - before[axis]) * way > 0

        player.button("Pause").click()
        player.sees("Paused")
        step = latest(player)["step"]
        player.wait_for("pong", len(player.messages("pong")) + 1)
        assert latest(player)["step"] == step
        player.button("Resume").click()
        until(player, lambda: latest(player)["step"] > step)
        walk_a_little()

        player.drop_connection()
        until(player, lambda: player.received[-1]["type"] == "frame")
        walk_a_little()

        end, trace = place_of(player)[axis], [at[axis] for at in page.evaluate("trace")]
        assert (end - start) * way >= 75
        assert [(one, other) for one, other in pairwise(trace) if (other - one) * way < 0] == []
        page.wait_for_function(f"() => Math.abs(trace.at(-1)[{axis}] - {end}) <= 75")

        page.keyboard.press("Escape")
        player.button("Quit the match").click()
        page.get_by_role("dialog", name="Quit this match?").get_by_role("button", name="Quit the match").click()
        expect(page.locator(".royale-stage")).to_have_count(0)
        page.close()
