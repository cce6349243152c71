"""The client of the redaction service."""

from backend.infra.clients.replicas import Replicas
from backend.infra.clients.service_client import CancellableClient, PooledClient
from backend.infra.errors import Reason
from backend.infra.settings import Settings
from sensitiveword.models import NameVerdict, Passage, Purpose, Redacted, RedactionSetup, UserName

SHORT_TEXT = 1000
"""The most characters that are masked at once, without a wait in line."""


class RedactionClient:
    def __init__(self, settings: Settings) -> None:
        self.replicas = Replicas("sensitiveword", settings.sensitiveword_url, settings.sensitiveword_token)
        service = self.replicas, Reason.REDACTION_DOWN
        # Separate pools, so that titles and names wait for no chat endpoint, and short texts for no long one.
        self._labels = PooledClient(*service, connections=8, timeout=20)
        self._short_texts = PooledClient(*service, connections=16, timeout=90)
        self._long_texts = CancellableClient(*service)

    async def redact(self, text: str, purpose: Purpose, may_leave: bool = False) -> Redacted:
        """Mask a text. `may_leave` lets the operator's chat endpoint see it."""
        http = self._long_texts if len(text) > SHORT_TEXT else self._short_texts if may_leave else self._labels
        passage = Passage(text=text, purpose=purpose, may_leave=may_leave)
        return Redacted.model_validate_json(await http.call("/redact", passage))

    async def mask_label(self, label: str) -> str:
        """Return a bot's title or description as others see it."""
        return (await self.redact(label, "title")).text

    async def setup(self) -> RedactionSetup:
        return RedactionSetup.model_validate_json(await self._labels.call("/setup"))

    async def is_abusive(self, name: str) -> bool:
        return NameVerdict.model_validate_json(await self._labels.call("/user-name", UserName(name=name))).abusive
