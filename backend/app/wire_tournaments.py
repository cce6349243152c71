"""Builds the services of tournaments."""

from functools import partial

from backend.app.parts import Parts
from backend.features.accounts.service import AccountService
from backend.features.bots.service import BotService
from backend.features.bots.uploads import FileService
from backend.features.groups.service import GroupService
from backend.features.matches.service import MatchService
from backend.features.tournaments import jobs
from backend.features.tournaments.access import TournamentVisibility
from backend.features.tournaments.entering import EntryService
from backend.features.tournaments.organising import OrganiserService
from backend.features.tournaments.pairing_jobs import PairingJobs
from backend.features.tournaments.retention import delete_group_matches, export_entries, export_extensions, forget_user
from backend.features.tournaments.rulings import RulingService, StaffChanges
from backend.features.tournaments.service import TournamentService
from backend.features.tournaments.sources import SourceService
from backend.infra.clients.runner import RunnerClient
from backend.infra.rate_limits import RateLimiter


def wire(parts: Parts) -> list[object]:
    database, dispatcher, provided = parts.database, parts.dispatcher, parts.provided
    runner, rate_limiter = provided[RunnerClient], provided[RateLimiter]
    provided[MatchService].visibility = TournamentVisibility()
    provided[AccountService].on_deleting.append(forget_user)
    provided[GroupService].on_deleting.append(delete_group_matches)
    parts.exports += [("tournament_entries", export_entries), ("tournament_extensions", export_extensions)]
    pairing_jobs = PairingJobs(database, runner, parts.redaction)
    parts.at_start.append(partial(jobs.schedule, parts.background, database, dispatcher, pairing_jobs))
    reader, changes = TournamentService(database, runner), StaffChanges(database, dispatcher, rate_limiter)
    return [
        reader,
        OrganiserService(changes, reader),
        RulingService(changes),
        EntryService(database, dispatcher, rate_limiter),
        SourceService(database, provided[BotService], provided[FileService], rate_limiter),
    ]
