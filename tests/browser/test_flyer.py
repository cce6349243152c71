"""Gap Flyer, played frame by frame."""

from itertools import groupby

from playwright.sync_api import expect

from games.flyer import pilot
from games.flyer.run import Run, follow
from tests.browser.network import Network
from tests.browser.visitor import PHONE
from tests.support.players import Player
from tests.support.server import wait_for

# Once `fly` has been called the page gets only the frames that it gives, so keys land on their ticks on any machine.
MANUAL_FRAMES = """
const realFrame = requestAnimationFrame;
let waiting = [], now = 1, manual = false;
const frame = (time) => { now = time; for (const draw of waiting.splice(0)) draw(time); };
window.requestAnimationFrame = (draw) => {
  if (waiting.push(draw) === 1) realFrame((time) => manual || frame(Math.ceil(time)));
};
window.fly = (frames, ms = 30) => { manual = true; while (frames--) frame(now + ms); };
"""


class FlyerPlayer:
    def __init__(self, visit, server, **options):
        self.player = Player(server)
        self.visitor = visit(server, **options).log_in_as(self.player)
        self.page = self.visitor.page
        self.page.add_init_script(MANUAL_FRAMES)

    def open(self):
        self.page.goto("/games/flyer")
        self.expect_phase("ready")
        self.visitor.wait_for("welcome")

    def take_off(self, flap=None):
        """Flap for the first tick of a run, and return the id and the gaps of the match that this opens."""
        self.frames(1)  # The first frame only starts the clock.
        known = {match["match"] for match in self.visitor.messages("match")}
        flap() if flap else self.page.keyboard.press("Space")

        def opened():
            self.page.wait_for_timeout(1)  # Playwright delivers events only during a call.
            return next((match for match in self.visitor.messages("match") if match["match"] not in known), None)

        match = wait_for(opened)
        return match["match"], tuple(match["scene"]["gaps"])

    def expect_phase(self, phase):
        expect(self.page.locator(".surface")).to_have_attribute("data-phase", phase)

    def frames(self, count, ms=30):
        self.page.evaluate(f"fly({count}, {ms})")

    def keys(self, keys):
        for key, ticks in groupby(keys):
            (self.page.keyboard.down if key == "1" else self.page.keyboard.up)("Space")
            self.frames(len(list(ticks)))
        self.page.keyboard.up("Space")

    def picture(self):
        return self.page.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    def record(self, match):
        wait_for(lambda: self.player.get(f"/matches/{match}")["status"] == "finished")
        record = self.player.get(f"/matches/{match}/record")
        return "".join(keys for (keys,) in record["inputs"]), record["result"]


def past_one_gate(gaps):
    """Return the keys of a run that passes one gate. Like every run, it begins with a flap."""
    run = follow(Run(gaps), "1" + "0" * 9)
    return run.keys + "".join((run := follow(run, pilot.report(run))).keys for _ in range(14))


def test_a_run_scores_through_a_dropped_connection_and_is_replayed_and_raced(visit, server):
    flyer = FlyerPlayer(visit, server, viewport={"width": 800, "height": 500})
    visitor, page = flyer.visitor, flyer.page
    flyer.open()
    match, gaps = flyer.take_off()
    keys = past_one_gate(gaps)
    flyer.keys(keys[1:50])
    page.evaluate("latestSocket.close()")
    flyer.keys(keys[50:] + "0" * 70)
    flyer.expect_phase("over")
    for text in "Score confirmed: 1", "New best!", "Your best: 1":
        visitor.sees(text)
    expect(page.locator(".verdict")).to_contain_text("Rank")
    assert flyer.record(match)[0].startswith(keys)
    assert [message["type"] for message in visitor.sent].count("practice") == 1, "the result opens no further match"

    page.goto(f"/replay/{match}?step=14")
    expect(page.get_by_test_id("score")).to_have_text("Score0")
    visitor.button("Play").click()
    expect(page.get_by_test_id("score")).to_have_text("Score1")

    visitor.link("Race this run").click()
    visitor.sees(f"Racing {visitor.name}, who scored 1")
    expect(page.locator(".race-bar p")).to_have_text(["You0", "You trail by 1", f"{visitor.name}1"])
    race, same_gaps = flyer.take_off()
    assert same_gaps == gaps
    flyer.frames(70)
    for place in ".prompt", ".verdict":
        expect(page.locator(place)).to_contain_text("The ghost flew further.")
    assert flyer.record(race)[1]["causes"] == ["ground"]


def test_keys_answer_at_once_and_pause_and_restart_work_beside_a_held_one(visit, server):
    flyer = FlyerPlayer(visit, server, viewport={"width": 800, "height": 500})
    page, keyboard = flyer.page, flyer.page.keyboard
    flyer.open()
    match, _ = flyer.take_off()
    flyer.frames(4)
    gliding = flyer.picture()
    keyboard.down("Space")
    flyer.frames(1, ms=0)
    assert flyer.picture() != gliding, "the flap shows before any time has passed"
    flyer.frames(3)

    # Two events in one moment, as from a key that bounces.
    page.evaluate("[0, 1].map(() => new KeyboardEvent('keydown', { key: 'p' })).forEach((key) => dispatchEvent(key))")
    flyer.expect_phase("paused")
    flyer.frames(20)
    page.wait_for_timeout(300)
    keyboard.press("p")
    flyer.frames(4)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    flyer.expect_phase("paused")
    keyboard.press("r")
    flyer.expect_phase("ready")
    keys, result = flyer.record(match)
    assert (keys, result["causes"]) == ("10000" + "1" * 7, ["resigned"])

    # Waiting on Ready opens no match, which would keep the player out of rooms and the queue.
    page.wait_for_timeout(300)
    assert [message["type"] for message in flyer.visitor.sent].count("practice") == 1


def test_a_phone_flies_by_touch_and_keeps_its_pause_and_its_score_when_the_page_is_left(visit, server):
    flyer = FlyerPlayer(visit, server, **PHONE)
    visitor, page = flyer.visitor, flyer.page
    flyer.open()
    match, gaps = flyer.take_off(page.locator(".surface").tap)
    keys = past_one_gate(gaps)[:145]
    visitor.button("Pause").tap()
    flyer.expect_phase("paused")
    page.wait_for_timeout(300)
    visitor.button("Resume").tap()
    first, *glides = keys[1:].split("1")
    flyer.frames(len(first))
    for glide in glides:
        visitor.button("Flap").tap()
        flyer.frames(1 + len(glide))
    page.goto("about:blank")
    page.go_back()
    flyer.expect_phase("paused")
    expect(page.get_by_test_id("score")).to_have_text("Score1")

    visitor.link("See all").click()
    expect(page.locator(".surface")).to_have_count(0)
    page.go_back()
    flyer.expect_phase("paused")

    page.locator("header a[href='/']").first.click()
    visitor.button("End it and play here").click()
    expect(visitor.button("Find an opponent")).to_be_enabled()
    flown, result = flyer.record(match)
    assert (flown, result["scores"]) == (keys, [1])


def test_a_run_flown_offline_is_resumed_and_submitted_after_reloads(visit, server):
    flyer = FlyerPlayer(visit, server, viewport={"width": 800, "height": 500})
    network, page = Network(flyer.visitor), flyer.page
    flyer.open()
    match, gaps = flyer.take_off()
    keys = past_one_gate(gaps)

    def fly_offline_and_reload(stretch):
        network.fail()
        flyer.keys(stretch)
        page.reload()
        flyer.expect_phase("ready")
        network.recover()

    fly_offline_and_reload(keys[1:73])
    flyer.expect_phase("paused")
    flyer.frames(1)
    flyer.frames(1, ms=0)
    page.keyboard.press("p")
    fly_offline_and_reload(keys[73:] + "0" * 70)
    flyer.visitor.sees("Score confirmed: 1")
    assert flyer.record(match)[0].startswith(keys)


def test_sideways_the_field_has_the_height_and_a_thumb_that_still_flaps_keeps_the_result(visit, server):
    flyer = FlyerPlayer(visit, server, **PHONE | {"viewport": {"width": 740, "height": 360}})
    page, flap = flyer.page, flyer.visitor.button("Flap")
    flyer.open()
    assert page.locator("canvas").bounding_box()["height"] > 330
    for part in page.locator("canvas"), flap:
        expect(part).to_be_in_viewport(ratio=1)
    flyer.take_off(flap.tap)
    # In one call, so that the tap follows the crash at once on any machine.
    page.evaluate("""async () => {
      fly(100);
      await new Promise((resolve) => setTimeout(resolve));
      const surface = document.querySelector('.surface');
      for (const type of ['pointerdown', 'pointerup', 'click'])
        surface.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    }""")
    flyer.expect_phase("over")
    flap.tap()
    flyer.expect_phase("ready")
