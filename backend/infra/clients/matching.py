"""The client of the matching service."""

from backend.infra.clients.replicas import Replicas
from backend.infra.clients.service_client import PooledClient
from backend.infra.errors import Reason
from backend.infra.settings import Settings
from matching.models import Groups, Ticket, Waiting


class MatchingClient:
    def __init__(self, settings: Settings) -> None:
        self.replicas = Replicas("matching", settings.matching_url, settings.matching_token)
        self._http = PooledClient(self.replicas, Reason.MATCHING_DOWN, connections=4, timeout=5)

    async def groups(self, tickets: list[Ticket]) -> list[list[int]]:
        """Return the groups of players who should meet now."""
        return Groups.model_validate_json(await self._http.call("/groups", Waiting(tickets=tickets))).groups
