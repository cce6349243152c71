"""Builds the services of sign-in links and the staff console."""

import logging
import os
from functools import partial

from backend.app.parts import Parts
from backend.features.accounts.roles import has_admin, role_of
from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.features.accounts.sign_in_links import offer_first_admin
from backend.features.admin.first_admin import FirstAdminService
from backend.features.admin.invitations import export_invitations, is_teachers_join_code
from backend.features.admin.status import StatusService
from backend.features.server.service import HealthCheck
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.rate_limits import RateLimiter

log = logging.getLogger(__name__)


def wire(parts: Parts) -> list[object]:
    database, accounts = parts.database, parts.provided[AccountService]
    links = SignInService(database, accounts, parts.provided[RateLimiter])
    accounts.invitation_checks.append(is_teachers_join_code)
    parts.exports += [("role", role_of), ("invitations", export_invitations)]
    parts.at_start.append(partial(_offer_first_admin, database))
    runner, health = parts.provided[RunnerClient], parts.provided[HealthCheck]
    status = StatusService(database, parts.folder.database.parent, runner, parts.node.peers, health.not_ready)
    return [database, links, FirstAdminService(database, accounts, links), status]


async def _offer_first_admin(database: Database) -> None:
    """Store the token that `kob serve` will print. Without a launcher, log a hint, as no token may be logged."""
    async with database.write() as connection:
        if token := os.environ.pop("KOB_FIRST_ADMIN_TOKEN", None):
            await offer_first_admin(connection, token)
        elif not await has_admin(connection):
            log.info("This site has no admin. `kob admin first-admin` prints a link that makes one.")
