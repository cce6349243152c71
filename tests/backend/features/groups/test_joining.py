"""The rate limit on guessing a group's code."""

import pytest

from backend.features.groups.joining import JoiningService
from backend.features.groups.schemas import JoinRequest
from backend.infra.cluster.bus import MessageBus
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import Limit, RateLimiter

pytestmark = pytest.mark.anyio


async def test_wrong_codes_are_limited_for_each_address(databases):
    joining = JoiningService(databases[0], RateLimiter(True, MessageBus()))

    async def refusal(call):
        with pytest.raises(RefusedError) as refused:
            await call
        return refused.value.problem.code

    for _ in range(Limit.WRONG_CODES_BY_ADDRESS.rate.amount // 2):
        assert await refusal(joining.preview(None, "wrong", "here")) == "wrong_join_code"
        assert await refusal(joining.join(1, JoinRequest(code="wrong"), "here")) == "wrong_join_code"
    assert await refusal(joining.preview(None, "wrong", "here")) == "too_fast"
    assert await refusal(joining.join(1, JoinRequest(code="wrong"), "here")) == "too_fast"
    assert await refusal(joining.preview(None, "wrong", "elsewhere")) == "wrong_join_code"
