"""Converts bots, users and records to the JSON that classic clients expect."""

from datetime import datetime

from starlette.requests import HTTPConnection

from backend.features.bots.schemas import Bot
from backend.infra.identity import User, user_of
from backend.live.schemas import MatchSummary, Player
from games.interface import Json
from games.record import Record
from games.snake.classic_record import to_classic
from games.snake.game import Snake

GAME = Snake.name
_RESULTS = {"a": "B胜", "b": "A胜", "all": "平局"}
_SOCKET_KEYS = {f"{side}{key}": f"{side.upper()}{key.title()}" for side in "ab" for key in ("id", "sx", "sy", "steps")}


def origin_of(connection: HTTPConnection) -> str:
    """Return the scheme and host by which the client reached us. Its photos must be absolute URLs."""
    return f"{'https' if connection.url.is_secure else 'http'}://{connection.url.netloc}"


def user_in(player: Player) -> User:
    """Return a seat's user, or user 0 for a house bot or a deleted account. Classic clients need one in every seat."""
    return player.user or user_of(0, f"house:{player.house}" if player.house else "已注销")


def bot_item(bot: Bot, owner: int) -> Json:
    return {
        "id": bot.id,
        "userId": owner,
        "title": bot.title,
        "description": bot.description,
        "content": bot.source,
        "createtime": _local_time(bot.created_at),
        "modifytime": _local_time(bot.updated_at),
    }


def record_item(match: MatchSummary, record: Record, origin: str) -> Json:
    a, b = map(user_in, match.players)
    classic = to_classic(record)
    about = {"id": match.id, "aid": a.id, "bid": b.id, "createTime": _local_time(match.ended_at or match.started_at)}
    return {
        "a_username": a.username,
        "a_photo": origin + a.avatar,
        "b_username": b.username,
        "b_photo": origin + b.avatar,
        "result": _RESULTS[classic.loser],
        "record": about | classic.model_dump(),
    }


def socket_record_item(match: MatchSummary, record: Record, origin: str) -> Json:
    item = record_item(match, record, origin)
    return item | {"msg": True, "record": {_SOCKET_KEYS.get(key, key): value for key, value in item["record"].items()}}


def _local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S}"
