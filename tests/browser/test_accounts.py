"""Signing up, logging in and out, and logins that expire."""

from datetime import UTC, datetime

from jose import jwt
from playwright.sync_api import expect

from backend.infra.db.data_folder import DataFolder
from tests.browser.visitor import PASSWORD
from tests.support import players

REPLACE_TOKEN = """token => {
    localStorage["kob.session"] = JSON.stringify({ ...JSON.parse(localStorage["kob.session"]), token });
}"""


def change_password(visitor, current, new):
    visitor.field("Current password").fill(current)
    visitor.field("New password").fill(new)
    visitor.field("New password again").fill(new)
    visitor.button("Change password").click()


def test_signing_up_returns_to_the_page_that_needed_it(visit, server):
    visitor = visit(server)
    visitor.allow_errors("status of 422")
    visitor.page.goto("/bots")
    visitor.link("Sign up").click()
    expect(visitor.field("Password again")).to_be_visible()
    visitor.field("Name").fill(visitor.name)
    visitor.field("Password").fill(PASSWORD)
    visitor.field("Password again").fill("something else")
    visitor.button("Create account").click()
    visitor.sees("The two passwords differ.")
    visitor.field("Password again").fill(PASSWORD)
    visitor.button("Create account").click()
    visitor.sees("You have no bots yet")


def test_an_expired_token_leads_to_the_login_page_and_back(visit, server):
    visitor = visit(server).open_as_new_user("/bots/new")
    visitor.allow_errors("status of 401")
    visitor.write_code("# not saved yet")

    found = "SELECT user_id, logins.id FROM logins JOIN users ON users.id = user_id WHERE name = ?"
    ((user_id, login_id),) = server.query(found, visitor.name)
    claims = {"sub": str(user_id), "jti": login_id, "aud": "king-of-bots", "exp": datetime(2020, 1, 1, tzinfo=UTC)}
    token = jwt.encode(claims, DataFolder(server.data_dir).token_key())
    visitor.page.evaluate(REPLACE_TOKEN, token)
    visitor.page.reload()
    visitor.sees("Your login has ended.")
    visitor.is_at("/login?next=/bots/new")
    visitor.log_in()
    expect(visitor.field("Code")).to_have_text("# not saved yet")


def test_a_stale_token_keeps_nobody_from_a_public_page(visit, server):
    visitor = visit(server).open_as_new_user("/favicon.svg")
    visitor.allow_errors("status of 401")
    visitor.page.evaluate(REPLACE_TOKEN, "stale")
    visitor.page.goto("/ladder")
    visitor.sees("Your login has ended.")
    expect(visitor.page.get_by_role("table")).to_be_visible()
    visitor.is_at("/ladder")


def test_changing_the_password_ends_other_logins(visit, server):
    here, elsewhere = visit(server).open_as_new_user("/settings"), visit(server)
    here.allow_errors("status of 403")
    elsewhere.allow_errors("status of 401")
    elsewhere.name = here.name
    elsewhere.page.goto("/login")
    elsewhere.log_in()
    elsewhere.wait_for("welcome")

    change_password(here, "not my password", "battery staple")
    here.sees("The current password is wrong.")
    change_password(here, PASSWORD, "battery staple")
    here.sees("Your password is changed.")

    elsewhere.page.get_by_role("link", name="Your login has ended.").click()
    elsewhere.log_in()
    elsewhere.sees("The name or the password is wrong.")
    elsewhere.log_in("battery staple")
    elsewhere.sees("Find an opponent")
    here.link("Bots").click()
    here.sees("You have no bots yet")


def test_logging_out_reaches_every_tab(visit, server):
    visitor = visit(server).open_as_new_user("/settings")
    other = visitor.new_tab()
    other.goto("/bots")
    expect(other.get_by_text("You have no bots yet")).to_be_visible()
    visitor.choose_from_menu("Log out")
    expect(other).to_have_url("/login?next=/bots")


def test_ending_a_login_asks_first_while_another_tab_queues_or_plays(visit, server):
    me = players.Player(server)
    visitor = visit(server).log_in_as(me)
    visitor.page.goto("/games/gomoku")
    visitor.button("Find an opponent").click()
    visitor.wait_for("queued")
    playing, visitor.page = visitor.page, visitor.new_tab()
    visitor.page.goto("/settings")

    def declines(question):
        visitor.page.get_by_role("dialog", name=question).get_by_role("button", name="Cancel").click()

    visitor.choose_from_menu("Log out")
    declines("You are in the queue")
    with players.Player(server).connect() as rival:
        rival.send("join_queue", game="gomoku")
        visitor.wait_for("match")
        change_password(visitor, players.PASSWORD, "battery staple")
        declines("You are in a rated match")
        visitor.button("Delete my account").click()
        visitor.field("Password").fill(players.PASSWORD)
        visitor.button("Delete for good").click()
        declines("You are in a rated match")
        assert me.call("POST", "/auth/login", json={"username": me.name, "password": players.PASSWORD}).is_success

        visitor.page = playing
        visitor.choose_from_menu("Log out")
        visitor.sees("logging out forfeits it")
        with playing.expect_response("**/auth/logout"):
            visitor.button("Log out anyway").click()
        assert me.call("GET", "/me").status_code == 401
        rival.send("resign", match=visitor.wait_for("match")["match"])


def test_an_unreachable_server_logs_nobody_out(visit, server):
    visitor = visit(server)
    visitor.allow_errors("status of 502")
    visitor.page.route("**/api/v1/**", lambda route: route.fulfill(status=502, body="Bad gateway"))
    visitor.open_as_new_user("/bots").sees("The server cannot be reached.")
    visitor.page.unroute_all(behavior="wait")
    visitor.button("Try again").click()
    visitor.sees("You have no bots yet")
