"""A notice as the API shows it."""

from datetime import datetime

from pydantic import BaseModel, Field


class Notice(BaseModel):
    id: int = Field(description="A later notice has a higher one.")
    title: str
    text: str = Field(description="Plain text, with line breaks.")
    created_at: datetime
