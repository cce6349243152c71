"""Who a request or a socket belongs to."""

from dataclasses import dataclass

from pydantic import BaseModel, Field


class User(BaseModel):
    id: int
    username: str
    avatar: str = Field(description="The path of a PNG that needs no token.")


def user_of(user_id: int, name: str, avatar_version: int = 0) -> User:
    return User(id=user_id, username=name, avatar=f"/api/v1/users/{user_id}/avatar.png?v={avatar_version}")


@dataclass(frozen=True, slots=True)
class Login:
    """One login of a user, as a valid token names it."""

    id: str
    user: User
