"""League entries joined with their bots and owners."""

from typing import Any

from sqlalchemy import ColumnElement, Row, Select, func, select, true

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.bots.service import BotService
from backend.features.bots.tables import bot_versions, bots
from backend.features.league.placement import is_placed
from backend.features.league.ratings import BENCHING_FAULTS
from backend.features.league.schemas import Entry
from backend.features.league.tables import entries
from backend.features.ranking.skill import shown
from backend.infra.identity import user_of
from backend.live.models import Seat, house_seat
from backend.live.schemas import Player, SeatedBot

ROSTER: Select[Any] = (
    select(entries, bots.c.user_id, *USER_COLUMNS)
    .select_from(entries.outerjoin(bots).outerjoin(users))
    .where(users.c.banned.is_not(true()))
)


def _with_rank_and_language() -> Select[Any]:
    # All who are above, less the few banned: the first count reads one index, and no other table.
    others = entries.alias()
    higher = (others.c.game == entries.c.game) & (others.c.floor > entries.c.floor)
    banned_users = select(users.c.id).where(users.c.banned == true()).correlate(None)
    banned_bots = select(bots.c.id).where(bots.c.user_id.in_(banned_users)).correlate(None)
    hidden = select(entries.c.game, entries.c.floor).where(entries.c.bot_id.in_(banned_bots)).cte()
    hidden = hidden.prefix_with("MATERIALIZED")
    hidden_higher = (hidden.c.game == entries.c.game) & (hidden.c.floor > entries.c.floor)
    all_above, hidden_above = (select(func.count()).where(each).scalar_subquery() for each in (higher, hidden_higher))
    version = (bot_versions.c.bot_id == entries.c.bot_id) & (bot_versions.c.number == entries.c.version)
    language = select(bot_versions.c.language).where(version)
    return ROSTER.add_columns((all_above - hidden_above).label("above"), language.scalar_subquery().label("language"))


STANDINGS = _with_rank_and_language()


def ranked_among(standings: Select[Any], listed: ColumnElement[bool]) -> Select[Any]:
    """Change a query on STANDINGS so that a rank counts only the `listed` entries."""
    above = (func.rank().over(order_by=entries.c.floor.desc()) - 1).label("above")
    ranks = ROSTER.with_only_columns(entries.c.id, above).where(listed).subquery()
    others = [column for column in standings.selected_columns if column.key != "above"]
    return standings.with_only_columns(*others, ranks.c.above).join(ranks, ranks.c.id == entries.c.id)


def is_placing(row: Row[Any]) -> bool:
    """Whether a row of ROSTER is a user's bot whose rating has not settled yet."""
    return bool(row.bot_id) and not is_placed(row.sigma, row.version_games)


def entry_of(row: Row[Any]) -> Entry:
    """Turn a row of STANDINGS into an Entry."""
    rating, uncertainty = shown(row.mu, row.sigma)
    benched = row.fault_streak >= BENCHING_FAULTS
    return Entry(
        id=row.id,
        game=row.game,
        rank=row.above + 1,
        user=user_of(row.user_id, row.name, row.avatar_version) if row.user_id else None,
        house=row.house,
        bot_id=row.bot_id,
        version=row.version,
        title=row.title,
        description=row.description,
        language=row.language,
        rating=rating,
        uncertainty=uncertainty,
        games=row.games,
        placing=is_placing(row) and not benched,
        benched=row.last_fault if benched else None,
    )


async def seat_of(bot_service: BotService, row: Row[Any], version: int) -> Seat:
    """Make the seat in which a row of ROSTER plays, with that version of its bot."""
    if row.house:
        return house_seat(row.game, row.house)
    user = user_of(row.user_id, row.name, row.avatar_version)
    bot = SeatedBot(id=row.bot_id, title=row.title, version=version)
    program = await bot_service.program(row.user_id, row.bot_id, version)
    return Seat(Player(user=user, house=None, bot=bot, points=None), program, row.bot_id)
