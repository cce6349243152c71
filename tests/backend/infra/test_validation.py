"""A refusal names the field and its limit, in both languages."""

import pytest
from pydantic import ValidationError

from backend.features.league.schemas import NewDuel
from backend.features.tournaments.schemas import NewTournament
from backend.infra.errors import RefusedError
from backend.infra.text import require_storable
from backend.infra.validation import refusal_of

DUEL = {"opponent": 1}
CUP = {"title": "Cup", "game": "snake", "format": "swiss", "games": 2, "deadline": "2030-01-01T00:00Z"}


@pytest.mark.parametrize(
    ("form", "sent", "field", "english", "chinese"),
    [
        (NewDuel, {}, "opponent", "The opponent is missing.", "对手不能缺少。"),
        (NewDuel, DUEL | {"games": 1001}, "games", "The number of games must be at most 1,000.", "局数不能大于 1000。"),
        (NewDuel, DUEL | {"seed": -1}, "seed", "The seed must be at least 0.", "种子不能小于 0。"),
        (NewDuel, DUEL | {"seed": ""}, "seed", "The seed must be a whole number.", "种子必须是整数。"),
        (NewDuel, DUEL | {"sprt": 7}, "sprt", "“sprt” must be true or false.", "“sprt”必须是 true 或 false。"),
        (NewDuel, [], None, "The request must be a JSON object.", "请求必须是 JSON 对象。"),
        (
            NewTournament,
            CUP | {"format": "ladder"},
            "format",
            "The format must be 'round_robin', 'swiss' or 'knockout'.",
            "赛制必须是以下之一：'round_robin'、'swiss'、'knockout'。",
        ),
        (
            NewTournament,
            CUP | {"languages": ["python"] * 21},
            "languages",
            "The list of languages is too long: the limit is 20 items.",
            "语言列表太长，最多 20 项。",
        ),
    ],
)
def test_an_invalid_value_is_refused_in_plain_words(form, sent, field, english, chinese):
    with pytest.raises(ValidationError) as error:
        form.model_validate(sent)
    problem = refusal_of(error.value.errors()).problem
    assert problem.model_dump() == {"code": "invalid", "message": english, "message_zh": chinese, "field": field}


def test_a_text_that_is_too_long_is_named():
    with pytest.raises(RefusedError) as error:
        require_storable("x" * 1001, "description", 1000)
    problem = error.value.problem
    assert problem.message == "The description is too long: the limit is 1,000 characters."
    assert problem.message_zh == "简介太长，最多 1000 个字符。"
