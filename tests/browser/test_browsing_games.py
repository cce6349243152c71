"""The lists, ladder, replays and bot editor, for games other than the default one."""

from playwright.sync_api import expect

from games.flyer import pilot
from games.flyer.run import Run, follow
from tests.browser.languages import need_language
from tests.browser.visitor import PHONE
from tests.support.players import Player

ALONG_THE_TOP = "def move(state):\n    return [0, len(state['stones']) // 2]\n"


def score_once(player):
    """Play a Gap Flyer run that passes one gate, and return its match id."""
    with player.connect() as socket:
        socket.send("practice", game="flyer")
        run = Run(tuple(socket.expect("match")["scene"]["gaps"]))
        while not run.flight.score:
            socket.act(keys := pilot.report(run))
            run = follow(run, keys)
            socket.expect("frame")
        socket.send("resign", match=socket.match["match"])
        return socket.ending()["id"]


def spot(visitor, row, column):
    """Return a point a third of a cell off an intersection, in the board's own pixels."""
    cell = visitor.page.locator(".goban").bounding_box()["width"] / 16
    return {"x": (column + 1.33) * cell, "y": (row + 0.67) * cell}


def test_a_best_score_is_ranked_listed_and_kept_under_its_own_game(visit, server):
    match = score_once(me := Player(server))
    player = visit(server).log_in_as(me)
    player.page.goto("/ladder")
    player.link("Gap Flyer").click()
    expect(player.link("Formation Battle")).to_have_count(0)
    player.is_at("/ladder?game=flyer")
    expect(player.link(f"Race the ghost of {me.name}")).to_have_attribute("href", f"/games/flyer?ghost={match}")

    player.page.locator("table").get_by_role("link", name=me.name, exact=True).click()
    expect(player.page.locator(".stats dd").first).to_have_text("1")
    expect(player.page.locator(".match")).to_contain_text("Score: 1")
    player.link("Gomoku").click()
    expect(player.page.locator(".stats dd").first).to_have_text("1500")
    player.sees("No matches yet")

    player.page.goto("/matches/device")
    expect(player.page.locator(".match")).to_contain_text("Gap Flyer")
    player.page.get_by_role("link", name=f"Match {match}").click()
    player.sees("0:04 / 0:04")
    expect(player.page.get_by_role("heading", name="Score: 1")).to_be_visible()

    player.log_in_as(Player(server)).page.goto("/ladder?game=flyer")
    player.sees(me.name)
    expect(player.page.locator(".standing")).to_have_count(0)
    player.page.goto("/ladder?game=formation")
    player.sees("There is no such game here.")


def test_an_author_plays_their_gomoku_bot_by_finger_mouse_and_keys(visit, server):
    need_language(server, "python")
    author = visit(server, **PHONE).log_in_as(me := Player(server))
    page, board = author.page, author.page.locator(".goban")
    page.goto("/bots/new")
    author.write_code("# for snake")
    author.link("Gomoku").click()
    expect(author.field("Code")).to_contain_text("stones")
    author.write_code(ALONG_THE_TOP)
    author.button("Test").click()
    author.field("Opponent").select_option("myself")
    author.button("Run").click()
    my_turn = page.locator(".goban.acting")

    my_turn.tap(position=spot(author, 6, 3))
    my_turn.tap(position=spot(author, 6, 3))
    author.button("Aim down").tap()
    assert author.actions() == []
    author.button("Place stone").tap()
    expect(board.locator(".stone").nth(1)).to_be_visible()

    my_turn.click(position=spot(author, 7, 3))  # Taken
    my_turn.click(position=spot(author, 9, 14))
    for stones in (3, 5):
        expect(board.locator(".stone").nth(stones)).to_be_visible()
        expect(my_turn).to_be_visible()
        for key in ("ArrowRight", "ArrowDown", "Enter"):
            page.keyboard.press(key)
    author.wait_for("act", 4, among=author.sent)
    assert [action for _, action in author.actions()] == [[7, 3], [9, 14], [10, 14], [11, 14]]
    if author.wait_for("match")["seat"] == 0:
        my_turn.click(position=spot(author, 5, 5))

    author.sees("You could not stop five in a row.")
    expect(board.locator(".wins")).to_have_count(5)
    author.button("Step back").click()
    expect(page.locator(".log code")).to_have_text("[0,3]")
    assert [bot["game"] for bot in me.get("/bots")] == ["gomoku"]
