"""Fills a site with content, and tours all of its pages in either language."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.viewer import kob_view
from tests.support.admin import admin
from tests.support.groups import join, make_group, set_details
from tests.support.players import Player, play_match
from tests.support.server import Server, wait_for
from tests.support.tournaments import Contest, lasting

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
LONG_NAME = "Widest Wallbound Demo Wyrm WWWWW"
LEAGUE_SECONDS = 150


@dataclass
class Course:
    """A group, and the paths of its tournaments: one that takes entries, and two finished stages."""

    group: dict
    open: str
    swiss: str
    final: str


@dataclass
class Site:
    """A populated server, with the users and ids that the tour needs."""

    server: Server
    author: Player
    rival: Player
    match: int
    bot: int
    bot_match: int
    entry: int
    course: Course


def populate_course(author, rival, bot, text):
    """The author runs the group, and also takes part, so that one tour sees the pages of staff and of entrants."""
    group = make_group(author, text)
    join(rival, group)
    set_details(author, group, rival, real_name=text, student_id="007")
    author.call("POST", f"/groups/{group['id']}/notices", json={"text": text}).raise_for_status()
    swiss = Contest(author, group, title=text, format="swiss")
    waiting = Contest(author, group, title=text, description=text, starter_bot_id=bot, baselines=[{"house": "easy"}])
    waiting.enter(author, lasting(3))
    waiting.settled_entry(author)
    for contest in (swiss, waiting):
        contest.do("PUT", "/entry", bot_id=bot)
    swiss.enter(rival, lasting(3))
    swiss.play()
    final = Contest(author, group, title=text, format="knockout", seeded_from=swiss.id)
    final.play()
    waiting.settled_entry(author)
    return Course(group, waiting.path, swiss.path, final.path)


def populate(server, text=MARKUP):
    """Give every page something to show. `text` goes wherever a user or the operator may write freely."""
    author, rival = Player(server, LONG_NAME), Player(server, "小蛇")
    for winner, loser in [(author, rival), (rival, author), (author, rival)]:
        match = play_match(winner, loser)["id"]

    source = f"def move(state):\n    print({text!r})\n    raise ValueError({text!r})\n"
    draft = {"title": text, "description": text, "language": "python", "source": source}
    bot = author.call("POST", "/bots", json=draft).json()["id"]
    author.call(
        "PUT", f"/bots/{bot}", json=draft | {"source": f"# Gives up at once.\n{source}".replace("Value", "Key")}
    )
    with author.connect() as socket:
        socket.send("practice", bot_id=bot, house="easy")
        socket.expect("match")
        bot_match = socket.ending()["id"]
    server.query("DELETE FROM league_entries WHERE house != 'easy' OR game != 'snake'")
    ((easy,),) = server.query("SELECT id FROM league_entries")
    entry = author.call("PUT", f"/bots/{bot}/league").json()["id"]
    duel = author.call("POST", f"/bots/{bot}/duels", json={"opponent": easy, "games": 2, "sprt": True}).json()["id"]
    admin(server, "notice", text, text)
    wait_for(
        lambda: author.get("/league/mine")[0]["benched"] and author.get(f"/duels/{duel}")["status"] == "finished",
        LEAGUE_SECONDS,
    )
    admin(server, "role", author.name, "admin")
    course = populate_course(author, rival, bot, text)

    server.stop()
    server.environment["KOB_COUNTDOWN_MS"] = "60000"  # So that a live match holds still.
    server.start()
    return Site(server, author, rival, match, bot, bot_match, entry, course)


@contextmanager
def live_match(player):
    with player.connect() as socket:
        socket.send("practice", house="medium")
        match = socket.expect("match")["match"]
        try:
            yield match
        finally:
            socket.send("stop", match=match)


def open_record(visitor, record):
    visitor.page.goto("/replay/file")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.locator(".empty button").click()
    chooser.value.set_files({"name": "kept.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()})


def tour(visitor, site):
    """Open every page in turn, and yield each one's name once it has loaded."""
    page = visitor.page

    def stop(name, landmark, path=None, click=None):
        if path:
            page.goto(path)
        if click:
            page.locator(click).first.click()
        expect(page.locator(landmark).first).to_be_visible()
        expect(page.locator(".loading")).to_have_count(0)
        return name

    yield stop("welcome", "canvas", "/")
    yield stop("login", "form", "/login")
    yield stop("register", "form", "/register")
    yield stop("nobody-playing", ".empty", "/watch")
    with live_match(site.rival) as match:
        yield stop("live-list", ".match", "/watch")
        yield stop("spectating", ".countdown", f"/watch/{match}")
        yield stop("welcome-live", "a.badge", "/")
    yield stop("not-found", ".empty", "/nowhere")
    yield stop("join", "h1", f"/join/{site.course.group['join_code']}")
    yield stop("api", ".opblock", "/docs/")

    visitor.log_in_as(site.author)
    yield stop("lobby", ".house button:enabled", "/")
    yield stop("menu", ".links", click=".toggle")
    page.keyboard.press("Escape")
    yield stop("queue", ".queue", click=".button.large")
    yield stop("match", ".countdown", click=".house button")
    yield stop("left", ".house", click=".kind + button")
    yield stop("room", ".seats", click=".rooms > button")
    page.evaluate("kept => localStorage.setItem('kob.match', kept)", json.dumps({site.author.id: site.match}))
    yield stop("result", ".result", "/")
    yield stop("formation", ".offer", "/games/formation")
    yield stop("matches", ".match", "/matches")
    yield stop("device", ".match", "/matches/device")
    yield stop("replay", "canvas", f"/replay/{site.match}?step=4")
    yield stop("analysis", ".verdict.decisive")
    yield stop("bot-replay", ".log .note.bad", f"/replay/{site.bot_match}?step=1")
    open_record(visitor, site.author.get(f"/matches/{site.match}/record"))
    yield stop("file", "canvas")
    open_record(visitor, site.author.get("/showcase", game="gomoku")["record"])
    yield stop("gomoku-file", ".goban")
    yield stop("ladder", "table", "/ladder")
    yield stop("profile", "polyline", f"/users/{site.author.id}")
    yield stop("notices", "article", "/notices")
    yield stop("settings", "form", "/settings")
    yield stop("deletion", "dialog[open]", click=".danger:visible >> nth=-1")
    yield stop("redact", "textarea", "/redact")
    yield stop("league", "table", "/league")
    yield stop("entry", ".offer", f"/league/{site.entry}")
    yield stop("bots", ".bot .note a", "/bots")
    yield stop("new-bot", ".cm-line span", "/bots/new")
    yield stop("editor", ".test .empty", f"/bots/{site.bot}")
    yield stop("tested", ".log", click=".test .controls button")
    page.locator("#opponent").select_option("myself")
    yield stop("test-run", ".countdown", click=".test .controls button")
    yield stop("test-stopped", ".test > .note[role=status]", click=".test .controls button")
    yield stop("positions", ".position", click=".tabs button:nth-child(3)")
    yield stop("versions", ".stretched-link", click=".tabs button:nth-child(4)")
    yield stop("comparison", ".cm-deletedChunk del", click=".stretched-link")
    page.keyboard.press("Escape")
    yield stop("entry-panel", ".stats", click=".tabs button:nth-child(5)")
    yield stop("duels", ".duel", click=".tabs button:nth-child(6)")
    yield stop("royale", ".tiles canvas", "/games/royale")
    page.locator(".room .link").click()
    yield stop("royale-room", ".choices .bars", click=".create")
    yield stop("flyer", ".prompt", "/games/flyer")
    yield from course_stops(stop, site.course)


def course_stops(stop, course):
    group = f"/groups/{course.group['id']}"
    yield stop("groups", "form", "/groups")
    yield stop("group", ".tournament", group)
    for tab in ("members", "league", "settings", "log"):
        yield stop(f"group-{tab}", f"[aria-current=true][href$={tab}]", click=f"main .tabs [href$={tab}]")
    yield stop("tournaments", ".tournament", "/tournaments")
    stop("new-tournament", ".estimate p", f"/tournaments/new?group={course.group['id']}")
    yield stop("new-tournament", "fieldset", click="summary")
    yield stop("own-entry", ".entry .practice", course.open)
    yield stop("entry-files", "dialog[open] .cm-line", click=".entry .links button")
    yield stop("standings", ".standings", course.swiss)
    yield stop("cross-table", ".cross", click=".tabs [href$=crosstable]")
    yield stop("rounds", ".round", click=".tabs [href$=rounds]")
    yield stop("pairing", "dialog[open] li", click="button.pairing")
    yield stop("tournament-replay", ".log", click="dialog[open] li a")
    stop("submissions", ".person", f"{course.swiss}/entrants")
    yield stop("submissions", ".submission", click=".person button")
    yield stop("ruling", "dialog[open] form", click=".person .danger")
    for tab in ("grades", "similarity", "settings", "log"):
        yield stop(f"tournament-{tab}", f"[aria-current=true][href$={tab}]", f"{course.swiss}/{tab}")
    yield stop("bracket", ".bracket", course.final)
    for tab in ("users", "sign-up", "notices", "status", "log"):
        yield stop(f"staff-{tab}", "main .tabs", f"/staff/{tab}")


@contextmanager
def open_viewer(visit, site, **options):
    """Open the page of `kob view`, which has a server of its own, and yield its visitor."""
    record = site.author.get(f"/matches/{site.bot_match}/record")
    record["logs"] = site.author.get(f"/matches/{site.bot_match}/bot-logs")
    with kob_view(site.server.data_dir.parent / "losses.json", [record, record]) as viewer:
        visitor = visit(viewer, **options)
        visitor.page.goto("/view")
        visitor.page.locator(".log > .link").first.click()
        visitor.page.get_by_text("Input on step").click()
        yield visitor
