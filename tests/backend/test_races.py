"""Two backends do the same thing at the same moment, on each database, with the real small services."""

import asyncio
from datetime import timedelta

import pytest
from backend.features.league.duel_games import DuelPlay
from backend.features.league.rounds import Rounds
from backend.infra.cluster.tables_ import orders
from sqlalchemy import delete, func, insert, select, update

from backend.features.accounts.schemas import Credentials, PasswordChange, Registration
from backend.features.accounts.service import AccountService
from backend.features.accounts.tables import logins, users
from backend.features.accounts.tokens import Tokens
from backend.features.admin.service import set_banned
from backend.features.bots.quota import MAX_BOTS
from backend.features.bots.schemas import BotDraft
from backend.features.bots.service import BotService
from backend.features.bots.tables import bots
from backend.features.league.duels import DuelService
from backend.features.league.schemas import NewDuel
from backend.features.league.service import MAX_ENTRIES, LeagueService
from backend.features.league.tables import bot_ratings, entries
from backend.features.lobby.tickets import TicketGoneError, add_ticket, redeem
from backend.features.matches.tables import bot_logs, matches
from backend.features.ranking.points import Outcome, award
from backend.features.ranking.service import LadderService
from backend.infra.clients.runner import Services
from backend.infra.cluster.bus import MessageBus
from backend.infra.cluster.events import leave_order
from backend.infra.cluster.membership import Membership
from backend.infra.db.data_folder import DataFolder
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import RateLimiter
from backend.infra.settings import Settings
from backend.infra.timestamps import now
from backend.live.models import Seat
from backend.live.schemas import Player, SeatedBot
from tests.support.players import ALWAYS_UP, PASSWORD
from tests.support.storage import race, two_backends, until_waiting

pytestmark = pytest.mark.anyio
on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
DRAFT = BotDraft(title="上", language="python", source=ALWAYS_UP)
CRASHING = BotDraft(title="上", language="python", source="def move(state):\n    raise ValueError\n")
ME = Credentials(username="me", password=PASSWORD)


class Backend:
    def __init__(self, database, services, tokens):
        throttle = RateLimiter(False, MessageBus())
        self.database, self.library = database, BotService(database, services, throttle)
        self.accounts = AccountService(database, services, tokens, throttle, timedelta(days=1), lambda *ended: None)
        self.league, self.duels = (
            LeagueService(database, self.library, services),
            DuelService(database, self.library, throttle),
        )
        self.duel_play = DuelPlay(database, self.library, services)
        self.rounds = Rounds(database, self.library, services)

    async def log_in(self):
        return await self.accounts.authenticate((await self.accounts.log_in(ME, "")).token)

    async def column(self, query):
        async with self.database.read() as connection:
            return (await connection.scalars(query)).all()


@pytest.fixture
async def services(server):
    given = server.service("backend").environ()
    wanted = (name for name in Settings.model_fields if f"KOB_{name.upper()}" in given)
    borrowed = Services(Settings(**{name: given[f"KOB_{name.upper()}"] for name in wanted}))
    yield borrowed
    await borrowed.close()


@pytest.fixture
async def both(tmp_path, database_url, services):
    """With the user `me`, whose id is 1."""
    async with two_backends(tmp_path, database_url) as databases:
        backends = []
        for number, database in enumerate(databases):
            tokens = Tokens()
            await tokens.load_key(database, DataFolder(tmp_path / str(number if database.shared else 0)))
            backends.append(Backend(database, services, tokens))
        await backends[0].accounts.register(Registration(**ME.model_dump()), "")
        yield backends


@pytest.fixture
async def easy(both):
    """The one house bot left in the league, since the others think for long."""
    await both[0].league.add_house_bots()
    async with both[0].database.write() as connection:
        await connection.execute(delete(entries).where((entries.c.house != "easy") | (entries.c.game != "snake")))
        return await connection.scalar(select(entries.c.id))


def outcomes(results):
    return sorted(each.problem.code if isinstance(each, RefusedError) else type(each).__name__ for each in results)


async def test_one_of_two_bots_takes_the_last_place(both):
    row = {"user_id": 1, "game": "snake", "title": "", "description": "", "version": 0, "created_at": now()}
    async with both[0].database.write() as connection:
        await connection.execute(insert(bots), [row | {"updated_at": now()}] * (MAX_BOTS - 1))
    results = await race(both[0].database, "bots", *(each.library.create(1, "snake", DRAFT) for each in both))
    assert outcomes(results) == ["Bot", "too_many_bots"]


async def test_simultaneous_saves_each_get_a_version_and_the_later_stays_on_top(both, services, monkeypatch):
    bot = await both[0].library.create(1, "snake", DRAFT)
    earlier, later = (BotDraft(title=name, language="python", source=f"{ALWAYS_UP}# {name}") for name in "ab")
    compiling, overtaken, compile_now = asyncio.Event(), asyncio.Event(), services.compile

    async def compile_the_earlier_slowly(program):
        if program.source == earlier.source:
            compiling.set()
            await overtaken.wait()
        return await compile_now(program)

    monkeypatch.setattr(services, "compile", compile_the_earlier_slowly)
    slow = asyncio.create_task(both[0].library.save(1, bot.id, earlier))
    await compiling.wait()
    await both[1].library.save(1, bot.id, later)
    overtaken.set()
    stored = await slow
    assert (stored.title, stored.source, stored.version, stored.playing_version) == ("b", later.source, 4, 4)
    assert (await both[1].library.version(1, bot.id, 3)).source == earlier.source


async def test_house_bots_are_seated_once_and_one_of_two_entries_takes_the_last_place(both):
    seated = await race(both[0].database, "league_entries", *(each.league.add_house_bots() for each in both))
    assert (seated, sorted(await both[0].column(select(entries.c.house).where(entries.c.game == "snake")))) == (
        [None, None],
        ["champion", "easy", "medium"],
    )
    ids = [(await both[0].library.create(1, "snake", DRAFT)).id for _ in range(MAX_ENTRIES + 1)]
    for bot_id in ids[2:]:
        await both[0].league.enter(1, bot_id)
    entering = (each.league.enter(1, bot_id) for each, bot_id in zip(both, ids, strict=False))
    assert outcomes(await race(both[0].database, "league_entries", *entering)) == ["Entry", "league_full"]


async def test_one_duel_starts_and_each_of_its_games_counts_once(both, easy):
    bot, wish = await both[0].library.create(1, "snake", CRASHING), NewDuel(opponent=easy, games=3)
    started = await race(both[0].database, "duels", *(each.duels.start(1, bot.id, wish) for each in both))
    assert outcomes(started) == ["Duel", "duel_running"]
    while (duel := (await both[0].duels.of_bot(1, bot.id))[0]).status == "running":
        assert await race(both[0].database, "duels", *(each.duel_play.advance() for each in both)) == [None, None]
    assert (duel.status, duel.score.points, duel.score.wins, len(duel.losses)) == ("finished", [0] * 3, [0, 3], 3)


async def test_overlapping_rounds_lose_no_game_and_a_new_version_is_placed_afresh(both, easy):
    bot = await both[0].library.create(1, "snake", CRASHING)
    entry = await both[0].league.enter(1, bot.id)
    assert await race(both[0].database, "matches", *(each.rounds.place_newcomers() for each in both)) == [None, None]
    assert await both[0].column(select(entries.c.games)) == [4, 4]
    assert len(await both[1].league.games_of(entry.id)) == 4

    await both[0].library.save(1, bot.id, DRAFT)
    await asyncio.gather(*(each.league.sync_with_bots() for each in both))
    renewed = await both[0].league.entry(entry.id)
    assert (renewed.version, renewed.uncertainty, renewed.rank) == (2, entry.uncertainty, 2)
    await set_banned(both[0].database, "me", True)
    async with both[0].database.write() as connection:
        await connection.execute(update(entries).where(entries.c.id == easy).values(floor=-1000))
    assert [(each.id, each.rank) for each in (await both[1].league.page("snake", 9, None)).items] == [(easy, 1)]


async def test_a_bad_league_rating_is_not_shed_by_leaving_saving_or_copying(both, easy):
    library, league = both[0].library, both[0].league
    bot = await library.create(1, "snake", CRASHING)
    fresh = await league.enter(1, bot.id)
    await both[0].rounds.place_newcomers()
    (beaten,) = await league.owned_by(1)
    assert beaten.rating < fresh.rating == 1000

    await league.withdraw(1, bot.id)
    back = await both[1].league.enter(1, bot.id)
    assert back == beaten.model_copy(update={"id": back.id})
    await league.withdraw(1, bot.id)
    await library.save(1, bot.id, DRAFT)
    saved = await league.enter(1, bot.id)
    assert (saved.version, saved.rating, saved.uncertainty, saved.games) == (2, beaten.rating, fresh.uncertainty, 2)

    async def rating_of_new(draft):
        return (await league.enter(1, (await library.create(1, "snake", draft)).id)).rating

    await library.remove(1, bot.id)
    assert await rating_of_new(DRAFT) == beaten.rating
    async with both[0].database.write() as connection:  # The owner now has a strong bot too.
        row = (await connection.execute(select(bot_ratings))).mappings().one()
        await connection.execute(insert(bot_ratings), {**row, "bot_id": 99, "source_hash": "", "mu": 40})
    assert (await rating_of_new(DRAFT), await rating_of_new(CRASHING)) == (1000, beaten.rating)


@on_postgres
@pytest.mark.parametrize(
    "change", [delete(bots), update(bots).values(playing_version=2), update(users).values(banned=True)]
)
async def test_no_match_opens_with_a_bot_or_account_that_changes_at_that_very_moment(both, change):
    database, bot = both[0].database, await both[0].library.create(1, "snake", DRAFT)
    player = Player(user=(await both[0].log_in()).user, house=None, bot=SeatedBot(title="", version=1), points=1500)
    seat = Seat(player, bot_id=bot.id)
    await Membership(database, "first", False, 5000).join()
    async with database.write() as connection:
        await add_ticket(connection, "first", 7, "snake", seat)

    async def open_match():
        async with database.write() as connection:
            await redeem(connection, {1: 7}, [seat])

    async with both[1].database.write() as connection:
        await connection.execute(change)
        opening = asyncio.create_task(open_match())
        await until_waiting(database, 1)
    with pytest.raises(TicketGoneError):
        await opening


@on_postgres
@pytest.mark.parametrize("ending", ["password", "ban"])
async def test_a_login_made_at_that_very_moment_is_ended_too(both, ending):
    first, second = both
    mine, change = await first.log_in(), PasswordChange(current_password=PASSWORD, password="another password")
    async with first.database.write_urgent() as gate:
        await gate.exec_driver_sql("LOCK TABLE logins IN SHARE MODE")
        late = asyncio.create_task(first.accounts.log_in(ME, ""))
        await until_waiting(first.database, 1)
        end = asyncio.create_task(
            set_banned(second.database, "me", True)
            if ending == "ban"
            else second.accounts.change_password(mine, change, "")
        )
        await until_waiting(first.database, 2)
    await asyncio.gather(late, end)
    assert await first.column(select(logins.c.id)) == ([] if ending == "ban" else [mine.id])


async def test_a_token_works_anywhere_and_every_ended_login_is_announced(both):
    first, second = both
    (registered,) = await first.column(select(logins.c.id))
    leaving = await second.accounts.authenticate((await first.accounts.log_in(ME, "")).token)
    staying = await first.log_in()
    await second.accounts.log_out(leaving)
    await first.accounts.change_password(staying, PasswordChange(current_password=PASSWORD, password=PASSWORD), "")
    await second.accounts.delete(staying, PASSWORD, "")
    announced = await first.column(select(orders.c.details).where(orders.c.kind == "logins").order_by(orders.c.id))
    assert announced == [{"user": 1, "ended": [each]} for each in (leaving.id, registered, staying.id)]


@on_postgres
async def test_a_deletion_gives_way_to_a_settlement_that_would_deadlock_with_it(both):
    first, second = both
    login = await first.log_in()
    match = {"game": "snake", "rules": 1, "seed": 0, "options": {}, "origin": "queue", "status": "finished"}
    async with first.database.write() as settling:
        match_id = await settling.scalar(
            insert(matches).values(**match, started_at=now(), inputs=[]).returning(matches.c.id)
        )
        await award(settling, "snake", {1: Outcome.WIN})
        deleting = asyncio.create_task(second.accounts.delete(login, PASSWORD, ""))
        await until_waiting(first.database, 1)
        await settling.execute(insert(bot_logs).values(match_id=match_id, seat=0, user_id=1, moves=[]))
    await deleting
    assert await first.column(select(func.count()).select_from(bot_logs)) == [0]
    assert (await LadderService(first.database).page("snake", 9)).total == 0


@on_postgres
async def test_no_order_is_seen_before_one_with_a_lower_id(both):
    async def leave_the_second():
        async with both[1].database.write() as connection:
            await leave_order(connection, "ladders")

    async with both[0].database.write() as connection:
        await leave_order(connection, "notices")
        second = asyncio.create_task(leave_the_second())
        await until_waiting(both[0].database, 1)
        assert await both[0].column(select(orders.c.kind)) == []
    await second
    assert await both[0].column(select(orders.c.kind).order_by(orders.c.id)) == ["notices", "ladders"]
