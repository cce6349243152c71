"""Builds the services of rosters."""

from backend.app.parts import Parts
from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.features.rosters.importing import RosterImportService
from backend.features.rosters.sign_in import RosterSignInService, link_still_allowed
from backend.features.rosters.store import export_entries


def wire(parts: Parts) -> list[object]:
    parts.provided[SignInService].group_link_check = link_still_allowed
    parts.exports.append(("rosters", export_entries))
    on_created = parts.provided[AccountService].on_created
    return [RosterImportService(parts.database, on_created), RosterSignInService(parts.database)]
