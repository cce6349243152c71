"""Gomoku between two browsers, by the queue and in a room, with chat."""

from playwright.sync_api import expect

from tests.browser.snake import ARROWS, WASD, await_turn, safe_route
from tests.browser.visitor import CLIPBOARD, PHONE
from tests.support.players import Player


def by_seat(visitors, count=1):
    """Sort the visitors by seat, black first."""
    return sorted(visitors, key=lambda visitor: visitor.wait_for("match", count)["seat"])


def place(visitor, step, row, column):
    await_turn(visitor, step)
    board = visitor.page.locator(".goban.acting")
    cell = board.bounding_box()["width"] / 16
    board.click(position={"x": (column + 1) * cell, "y": (row + 1) * cell})


def black_wins(black, white):
    for stone in range(5):
        place(black, 2 * stone + 1, 7, 3 + stone)
        if stone < 4:
            place(white, 2 * stone + 2, 9, 3 + stone)
    black.sees("You won")
    white.sees("You lost")


def send_chat(visitor, text):
    visitor.field("Message").fill(text)
    visitor.field("Message").press("Enter")


def lines(visitor):
    return visitor.page.get_by_role("log", name="Chat").locator("p")


def notices(visitor):
    return visitor.page.get_by_role("log", name="System notices")


def resign(visitor):
    visitor.button("Resign").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Resign").click()


def overlapping(parts):
    """Return the texts of those of the elements that lie over or under another of them."""
    return parts.evaluate_all("""(all) => all.filter((one) => all.some((other) => {
      const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
      return one !== other && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })).map((each) => each.textContent)""")


def test_two_people_queue_for_gomoku_chat_drop_return_and_meet_again(visit, server):
    players = [visit(server).open_as_new_user() for _ in range(2)]
    for player in players:
        player.link("Gomoku").click()
        player.is_at("/games/gomoku")
        expect(player.page.locator(".goban")).to_be_visible()
        player.button("Find an opponent").click()
    black, white = by_seat(players)
    white.sees(f"{black.name} to move")

    send_chat(black, "加我 13800138000 <b>")
    expect(lines(white)).to_have_text([f"{black.name}: 加我 *********** <b>"])
    white.button(f"Mute {black.name}").click()
    send_chat(white, "hush")
    expect(lines(white)).to_have_text([f"{white.name}: hush"])

    white.page.goto("/favicon.svg")
    black.sees(f"Disconnected: {white.name}")
    white.page.goto("/")
    white.is_at("/games/gomoku")
    expect(notices(black).locator("p")).to_have_text([f"{white.name} disconnected.", f"{white.name} is back."])
    expect(black.page.locator(".absent")).to_have_count(0)
    expect(lines(white)).to_have_count(1)
    white.button(f"Unmute {black.name}").click()
    expect(lines(white)).to_have_count(2)

    black_wins(black, white)
    black.sees("1500 → 1505")
    replay = black.link("Watch replay").get_attribute("href")
    white.button("Rematch").click()
    expect(black.button("Decline")).to_be_visible()
    desktop = black.page.viewport_size
    for width, height in (360, 560), (360, 640), (360, 700), (568, 320), (640, 360):
        black.page.set_viewport_size({"width": width, "height": height})
        expect(black.page.locator(".landscape")).to_have_count(int(width > height))
        expect(black.button("Chat")).to_be_in_viewport()
        assert overlapping(black.page.locator(".side :is(button, a)")) == []
    black.page.set_viewport_size(desktop)
    black.button("Decline").click()
    expect(white.page.locator(".holdups")).to_have_text(f"{black.name} declined the rematch.")
    black.button("Rematch").click()
    expect(white.button("Accept the rematch")).to_be_visible()
    black.button("Withdraw").click()
    white.button("Rematch").click()
    black.button("Accept the rematch").click()
    expect(white.page.locator(".kind")).to_have_text("Unrated")
    room = f"/rooms/{white.messages('match')[-1]['room']}"
    for player in players:
        player.allow_errors("status of 404")
    token = white.page.evaluate("JSON.parse(localStorage['kob.session']).token")
    server.http.delete(f"/api/v1{room}", headers={"Authorization": f"Bearer {token}"}).raise_for_status()
    white.page.reload()
    white.is_at("/games/gomoku")
    resign(white)
    black.sees(f"{white.name} resigned.")
    black.page.reload()
    expect(black.link("Watch your last match")).to_be_visible()

    black.page.goto(replay)
    black.button("Last step").click()
    black.sees("9 / 9")
    black.sees(f"{black.name} won")

    white.page.goto(replay.replace("replay", "watch"))
    send_chat(white, "from the stands")
    expect(lines(white)).to_have_text([f"{white.name}: from the stands"])


def test_a_room_is_shared_played_watched_and_played_again(visit, server):
    host = visit(server, permissions=CLIPBOARD).open_as_new_user("/games/gomoku")
    host.button("Create a room").click()
    host.button("Copy link").click()
    host.sees("Copied")
    link = host.page.evaluate("navigator.clipboard.readText()")
    host.button("I am ready").click()

    guest, spectator = visit(server), visit(server, **PHONE)
    spectator.page.goto(link.lower())
    guest.page.goto(link)
    guest.link("Sign up to play").click()
    guest.fill_in_sign_up()
    guest.button("Take a seat").click()
    expect(notices(host)).to_contain_text(f"{guest.name} took a seat.")
    spectator.sees("Every seat is taken")
    host.field("Message").fill("half a thought")
    guest.button("I am ready").click()

    black, white = by_seat([host, guest])
    spectator.sees(f"{black.name} to move")
    await_turn(black, 1)
    host.button("Send").click()
    expect(lines(spectator)).to_have_text([f"{host.name}: half a thought"])
    black_wins(black, white)
    spectator.sees(f"{black.name} won")

    white.button("Rematch").click()
    black.button("Accept the rematch").click()
    spectator.sees("You are watching live")
    resign(guest)
    host.button("Back to the room").click()
    for visitor in host, guest, spectator:
        visitor.allow_errors("status of 404")
    host.button("Close the room").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Close the room").click()
    host.is_at("/games/gomoku")
    spectator.button("Back to the room").click()
    expect(spectator.link("Back to the game")).to_be_visible()


def test_on_a_phone_chat_neither_steers_nor_moves_the_board_and_keeps_what_was_not_sent(visit, long_countdown_server):
    server = long_countdown_server  # Where the keys already steer, and no clock ends the match meanwhile.
    host, player = Player(server), visit(server, **PHONE).open_as_new_user()
    code = host.call("POST", "/rooms", json={}).json()["code"]
    player.field("Room code").fill(code.lower())
    player.button("Join").click()
    player.button("Take a seat").click()

    message = player.field("Message")
    message.fill("字" * 201)
    expect(player.button("Send")).to_be_disabled()
    message.fill("")
    screen = player.context.new_cdp_session(player.page)
    screen.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    screen.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    screen.send("Input.insertText", {"text": "你好"})
    player.allow_errors("ERR_FAILED")
    held = []
    player.page.route(
        "**/chat", lambda route: held.append(route) if route.request.method == "POST" else route.fallback()
    )
    message.press("Enter")
    send_chat(player, "second")
    send_chat(player, "third")
    expect(player.page.locator(".unsent")).to_have_text(["你好", "second", "third"])
    held[0].fetch()  # The line arrives, and only the reply is lost.
    held[0].abort()
    player.sees("Not sent.")
    player.page.unroute("**/chat")
    player.button("Edit “second”").tap()
    message.press("Enter")
    expect(lines(player)).to_have_text([f"{player.name}: {text}" for text in ("你好", "third", "second")])
    expect(message).to_have_value("")
    message.tap()
    screen.send("Input.imeSetComposition", {"text": "gg", "selectionStart": 2, "selectionEnd": 2})
    player.button("Send").tap()  # Android's keyboards compose English words too.
    expect(lines(player).last).to_have_text(f"{player.name}: gg")
    expect(message).to_have_value("")
    expect(message).to_be_focused()

    with host.connect():
        host.call("PUT", f"/rooms/{code}/ready", json={"ready": True})
        player.button("I am ready").click()
        board = player.page.locator("canvas")
        expect(board).to_be_in_viewport(ratio=1)
        before = board.bounding_box()
        host.call("POST", f"/rooms/{code}/chat", json={"text": "good luck"})
        player.button("Chat, 1 unread").tap()
        message.press_sequentially("wasd")
        expect(message).to_have_value("wasd")
        assert (board.bounding_box(), player.actions()) == (before, [])
        player.button("Send").tap()
        expect(message).to_be_hidden()


def test_the_seats_of_a_large_room_fit_a_phone_held_sideways(visit, server):
    host = Player(server)
    code = host.call("POST", "/rooms", json={"game": "royale", "size": 10}).json()["code"]
    phone = visit(server, **PHONE | {"viewport": {"width": 640, "height": 360}}).log_in_as(host)
    phone.page.goto(f"/rooms/{code}")
    parts = phone.page.locator(".seat :is(.badge, button)")
    expect(parts).to_have_count(2)
    assert overlapping(parts) == []


def test_the_keys_go_to_the_game_at_its_start_and_after_each_chat_line(visit, server):
    player = visit(server).open_as_new_user()
    keys, message = player.page.keyboard, player.field("Message")
    player.button("Find an opponent").click()
    player.page.locator("header").get_by_role("button", name="Menu").click()
    player.page.get_by_role("dialog").get_by_role("radio").first.focus()
    with Player(server).connect() as rival:
        rival.join()
        rival.expect("match")
        route = safe_route(player.wait_for("match"), 3)

        def steers(step, layout):
            await_turn(player, step)
            keys.press(layout[route[step - 1]])
            rival.act_sensibly()
            assert rival.expect("frame")["turn"], "lost on time"

        steers(1, WASD)
        message.focus()
        screen = player.context.new_cdp_session(player.page)
        screen.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
        screen.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
        screen.send("Input.insertText", {"text": "你好"})
        keys.press("Enter")
        steers(2, WASD)
        expect(lines(player)).to_have_text([f"{player.name}: 你好"])
        message.focus()
        steers(3, ARROWS)
        player.wait_for("frame", 3)  # Playwright reports sent messages only during a call.
        assert player.actions() == list(enumerate(route, 1))


def test_the_host_chooses_a_room_to_close_learns_who_is_missing_and_kicks(visit, server):
    owner, friend = Player(server), Player(server)
    codes = [owner.call("POST", "/rooms", json={"game": "gomoku"}).json()["code"] for _ in range(10)]
    host = visit(server, **PHONE).log_in_as(owner)
    host.allow_errors("status of 409")
    host.page.goto("/")
    expect(host.page.locator(".rooms li")).to_have_count(10)
    host.button("Create a room").click()
    host.page.get_by_role("dialog").get_by_role("button", name=f"Close room {codes[4]}").click()
    host.button("Close the room").click()
    expect(host.button("I am ready")).to_be_enabled()
    code = host.page.url[-6:]
    assert {room["code"] for room in owner.get("/rooms")} == {code, *codes} - {codes[4]}

    friend.call("PUT", f"/rooms/{code}/seats/1", json={})
    friend.call("PUT", f"/rooms/{code}/ready", json={"ready": True})
    host.button("I am ready").click()
    expect(host.page.get_by_role("alert")).to_have_text(f"{friend.name} is not connected, and is no longer ready.")
    guest = visit(server).log_in_as(friend)
    guest.page.goto(f"/rooms/{code}")
    host.button(f"Remove {friend.name}").click()
    guest.sees("The host has removed you")
    host.button(f"Let {friend.name} back in").click()
    guest.button("Take a seat").click()
    expect(guest.button("I am ready")).to_be_visible()
