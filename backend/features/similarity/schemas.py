"""The similarity report as the API shows it."""

from pydantic import BaseModel, Field

MAX_PAIRS = 2000


class ComparedBot(BaseModel):
    key: str = Field(description="An entry's id, or a house bot's name such as `house:snake/hard`.")
    house: str | None = None
    username: str | None = None
    real_name: str | None = None
    student_id: str | None = None
    partly_read: bool = Field(False, description="It is too large or too slow to read, so only a part was compared.")


class SimilarPair(BaseModel):
    a: str = Field(description="The `key` of one of `bots`.")
    b: str
    score: float = Field(description="From 0 to 1: the share of the smaller bot's own code that is also in the other.")


class SimilarityReport(BaseModel):
    bots: list[ComparedBot]
    min_score: float = Field(description="Pairs below this are not listed.")
    total: int = Field(description="How many pairs reach `min_score`.")
    pairs: list[SimilarPair] = Field(description=f"Most alike first; at most {MAX_PAIRS}.")
