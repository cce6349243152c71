"""The server's public address as the API shows it."""

from pydantic import BaseModel, Field


class PublicUrl(BaseModel):
    url: str | None = Field(description="Such as `http://192.168.1.20:3000`; none if it is not known.")
