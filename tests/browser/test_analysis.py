"""The analysis of a finished match, whose engines run in the browser."""

import pytest
from playwright.sync_api import expect

from games.engine import Engine
from games.record import Record, Setup, play_through
from kob.records import game_named
from tests.browser.languages import need_language
from tests.browser.snake import ARROWS, fatal_route, start_practice, steer
from tests.browser.test_every_page import page_problems
from tests.browser.test_record_files import open_file, showcase
from tests.browser.test_release import cached_engines
from tests.browser.viewer import kob_view
from tests.browser.visitor import PHONE
from tests.support.players import ALWAYS_UP, Player, play_match
from tests.support.server import wait_for

pytestmark = pytest.mark.slow

# Keeps each request that a worker has answered, with the answer.
RECORD_ANSWERS = """
window.answered = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => "answer" in data && answered.push([this.words, data.answer]));
  }
  postMessage(request) { this.words = request.words; super.postMessage(request); }
};
"""
OPENING = {"opening": [[7, 7], [9, 6], [7, 8], [9, 7], [6, 8]]}
IGNORED_THREE = [[None, [9, 8]], [[0, 0], None], [None, [9, 9]], [[9, 10], None], [None, [9, 5]]]


def record_of(name, inputs, options=None, fault=None):
    game, setup = game_named(name), Setup(seed=0, seats=2, options=options or {})
    *_, end = play_through(game, setup, inputs)
    players = [{"name": "Ada", "fault": fault}, {"name": "Bo"}]
    record = Record(game=name, rules=game.rules, setup=setup, players=players, inputs=inputs, result=game.result(end))
    return record.model_dump(mode="json")


def start_of(record):
    """Return a record's first position as the engine reads it. The browser breaks Gomoku's ties by seed 0."""
    game = game_named(record["game"])
    position = game.engine_position(game.start(0, 2, record["setup"]["options"]))
    return [0, *position[1:]] if game.name == "gomoku" else position


def snake_blunder():
    """Let the champions play until seat 0, standing well, has a move that loses by force. Return it, and its step."""
    engine, inputs = Engine("snake"), []
    start = start_of({"game": "snake", "setup": {"options": {}}})
    while True:
        best, *others = engine.ratings(start, 0, inputs)
        losing = [each["line"] for each in others if each["proof"] == "loss" and len(each["line"]) > 1]
        if losing and best["chance"] > 0.3:
            return record_of("snake", inputs + losing[0]), len(inputs) + 1
        inputs.append([best["action"], engine.move(start, 1, inputs)])


@pytest.fixture(scope="module")
def blunders():
    """For each game, a record that Ada lost by one blunder, and the blunder's step."""
    return {"snake": snake_blunder(), "gomoku": (record_of("gomoku", IGNORED_THREE, OPENING), 2)}


@pytest.fixture(scope="module")
def viewer(blunders, tmp_path_factory):
    records = [record for record, _ in blunders.values()]
    records += [
        record_of("snake", [[None, 2]], fault="crash"),
        record_of("gomoku", [[[7, 7], None], ["resign", None]]),
        record_of("snake", [[2, 0]]),
    ]
    with kob_view(tmp_path_factory.mktemp("analysis") / "matches.json", records) as running:
        yield running


def open_record(visit, viewer, game, script=RECORD_ANSWERS, **options):
    visitor = visit(viewer, reduced_motion="reduce", **options)
    visitor.context.add_init_script(script)
    visitor.page.goto("/view")
    if game == "gomoku":
        visitor.button("Next record").click()
    return visitor


def assert_wasmtime_agrees(visitor, record):
    """Ask wasmtime what the page asked its workers, which must include every kind of request."""
    engine, start, kinds = Engine(record["game"]), start_of(record), set()
    for (kind, seat, *words), answer in visitor.page.evaluate("answered"):
        if words[: len(start)] != start:
            continue  # It is about the record that was shown first.
        pairs = zip(*[iter(words[len(start) + 1 :])] * 2, strict=True)
        actions = [None if first < 0 else first if record["game"] == "snake" else [first, at] for first, at in pairs]
        inputs = list(zip(actions[::2], actions[1::2], strict=True))
        ask, seats = [(engine.move, [seat]), (engine.frames, []), (engine.ratings, [seat]), (engine.analyse, [])][kind]
        assert answer == ask(start, *seats, inputs)
        kinds.add(kind)
    assert kinds == {0, 1, 2, 3}


def test_a_snake_blunder_is_named_shown_and_played_again(visit, viewer, blunders):
    record, step = blunders["snake"]
    last, played = len(record["inputs"]), record["inputs"][step - 1][0]
    visitor = open_record(visit, viewer, "snake")
    page, move = visitor.page, ["up", "right", "down", "left"][played]
    expect(page.locator(".verdict.decisive")).to_contain_text(f"Step {step} (Ada): {move} lost by force in")
    visitor.sees("assumes that the opponent guesses")
    expect(page.get_by_role("heading", name="Bo won")).to_be_in_viewport()
    page.locator(".mark.decisive").click()
    visitor.sees(f"{step} / {last}")
    page.locator(".verdict.decisive").get_by_text("the position before").click()
    expect(page.locator(".overlay .blunder:has(.ring)")).to_contain_text("L")
    in_the_match = visitor.board_picture()

    page.locator(".verdict.decisive").get_by_role("button", name="Show why").click()
    visitor.sees("This line is proven")
    assert visitor.board_picture() == in_the_match
    page.keyboard.press("End")
    expect(page.get_by_role("listitem").get_by_role("button").last).to_have_attribute("aria-current", "true")
    assert visitor.board_picture() != in_the_match
    page.keyboard.press("Escape")
    expect(page.get_by_text("Not the match")).to_have_count(0)
    visitor.sees(f"{step - 1} / {last}")

    visitor.button("Play on as Ada").click()
    visitor.sees("Your move")
    # A snake that keeps one direction meets a wall.
    wait_for(lambda: page.keyboard.press(ARROWS[played]) or page.get_by_text("You lost").count())
    visitor.button("Take back").click()
    visitor.sees("Your move")
    visitor.button("Start again").click()
    expect(visitor.button("Take back")).to_be_disabled()
    assert_wasmtime_agrees(visitor, record)


def test_a_gomoku_blunder_is_named_shown_and_punished_on_a_phone(visit, viewer, blunders):
    visitor = open_record(visit, viewer, "gomoku", **PHONE)
    page, stones = visitor.page, visitor.page.locator(".stone")
    expect(page.locator(".verdict.decisive")).to_contain_text("Step 2 (Ada): (0, 0) lost by force in 4.")
    page.locator(".mark.decisive").tap()
    visitor.field("Threats").check()
    expect(page.locator(".overlay .move-label.best").first).to_have_text("W3")
    expect(page.locator(".overlay .threat").first).to_be_visible()
    assert page_problems(page) == []

    visitor.button("Show the better move").tap()
    visitor.button("Step forward").tap()
    expect(stones).to_have_count(7)
    expect(page.locator(".last-move")).not_to_have_attribute("transform", "translate(0 0)")
    for part in (page.locator(".goban"), visitor.button("Step forward")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page_problems(page) == []
    visitor.button("Back to the match").tap()

    visitor.button("Play on as Ada").tap()
    expect(stones).to_have_count(8)
    page.locator(".goban").tap(position={"x": 20, "y": 60})
    visitor.button("Place stone").tap()
    visitor.sees("You lost")
    expect(stones).to_have_count(10)
    assert page_problems(page) == []
    visitor.button("Take back").tap()
    expect(stones).to_have_count(8)
    visitor.button("Back to the match").tap()
    expect(visitor.button("Place stone")).to_have_count(0)
    assert_wasmtime_agrees(visitor, blunders["gomoku"][0])


def test_faults_resignations_and_draws_are_worded_and_the_switch_is_remembered(visit, viewer):
    visitor = open_record(visit, viewer, "gomoku")
    for verdict in ("Step 1 (Ada): the bot crashed", "Step 2 (Ada): resigned. Playing on", "was drawn"):
        visitor.button("Next record").click()
        visitor.sees(verdict)
    visitor.page.get_by_role("checkbox", name="Analysis").uncheck()
    visitor.page.reload()
    visitor.sees("Switch it on")
    assert visitor.page.workers == []


def test_a_browser_without_webassembly_is_told_so_and_still_replays(visit, viewer):
    visitor = open_record(visit, viewer, "snake", script="delete window.WebAssembly")
    visitor.sees("This browser cannot run the analysis")
    visitor.button("Step forward").click()
    expect(visitor.field("Step")).to_have_value("1")


def test_no_engine_loads_before_a_match_ends_and_its_result_leads_to_the_analysis(visit, server):
    need_language(server, "python")
    player, fetched = visit(server, service_workers="allow"), []
    player.context.on("request", lambda request: fetched.append(request.url))
    author = Player(server)
    author.add_bot(ALWAYS_UP)
    player.log_in_as(author).page.goto("/")
    player.await_worker()
    route = fatal_route(start_practice(player), 2)
    steer(player, 1, route[0])
    assert any("/LadderPage" in url for url in fetched), "the service worker's precache is among the requests"
    assert [url for url in fetched if url.endswith(".wasm")] == player.page.workers == []
    expect(player.link("Analyse")).to_have_count(0)

    for step, move in enumerate(route[1:], 2):
        steer(player, step, move)
    player.link("Analyse").click()
    expect(player.page.locator(".verdict.decisive")).to_be_in_viewport()
    step = player.page.locator(".mark.decisive").get_attribute("data-step")
    expect(player.field("Step")).to_have_value(step)
    player.page.locator(".verdict.decisive").get_by_text("the position before").click()
    player.page.get_by_text("Try my bot here").click()
    player.page.locator(".bot-at-position").get_by_role("button").first.click()
    expect(player.page.locator(".bot-at-position")).to_contain_text('"up"')
    player.link("Ladder").click()
    wait_for(lambda: player.page.evaluate("true") and player.page.workers == [])


def test_a_files_position_is_played_on_by_swipe_and_kept_as_a_test(visit, server):
    need_language(server, "python")
    author = Player(server)
    bot_id = author.add_bot(ALWAYS_UP)
    visitor = visit(server, reduced_motion="reduce", **PHONE).log_in_as(author)
    page, open_map = visitor.page, {"map": "1" * 14 + ("1" + "0" * 12 + "1") * 11 + "1" * 14}
    page.goto("/replay/file")
    open_file(visitor, [showcase("snake"), record_of("snake", [[0, 2], [3, 2]], open_map)])
    visitor.sees("Analysing")
    visitor.button("Next record").click()
    visitor.sees("Step 2 (Ada): left lost at once")
    wait_for(lambda: page.evaluate("true") and len(page.workers) == 2)  # The first record's have ended.

    visitor.button("Play on as Ada").click()
    visitor.sees("Your move")
    board, touch = page.locator("canvas").bounding_box(), visitor.context.new_cdp_session(page)
    for kind, distances in (("touchStart", [60]), ("touchMove", [100]), ("touchMove", [150]), ("touchEnd", [])):
        points = [{"x": board["x"] + distance, "y": board["y"] + 100} for distance in distances]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(visitor.button("Take back")).to_be_enabled()
    page.get_by_text("Try my bot here").click()
    visitor.button("Keep as a test").click()
    visitor.sees("Kept as a test")
    (kept,) = author.get(f"/bots/{bot_id}/positions")["items"]
    assert (kept["position"]["setup"]["options"], kept["view"]["snakes"][0]) == (open_map, [[11, 2], [11, 1]])


def test_a_match_on_this_device_is_analysed_offline(visit, own_server):
    me, rival = Player(own_server), Player(own_server)
    match = play_match(rival, me)["id"]
    player = visit(own_server, service_workers="allow").log_in_as(me)
    player.page.goto("/")
    wait_for(lambda: len(cached_engines(player)) == 2)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.allow_errors("ERR_", "WebSocket connection to")
    own_server.stop()
    player.page.goto(f"/replay/{match}")
    expect(player.page.locator(".verdict.decisive")).to_contain_text(f"({me.name})")
