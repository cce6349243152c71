"""The request of the redaction route."""

from pydantic import BaseModel, Field

from sensitiveword.models import MAX_CHARACTERS, Purpose


class TextToRedact(BaseModel):
    text: str = Field(description=f"At most {MAX_CHARACTERS:,} characters.")
    purpose: Purpose = Field(
        default="publish", description="`chat` and `title` keep names and game talk, as in chat lines and bots' titles."
    )
    local_only: bool = Field(default=False, description="Keeps the text from the chat endpoint, if there is one.")
