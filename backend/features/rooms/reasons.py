"""The refusals of rooms that no other feature shares."""

from backend.infra.errors import Refusal


class RoomReason(Refusal):
    PLAYER_GONE = 409, "A player has left, so there can be no rematch.", "有玩家已离开，无法再战。"
