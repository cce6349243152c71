"""Builds the services of groups, rosters and tournaments, and hooks them into the features below them."""

from backend.features.accounts.service import AccountService
from backend.features.accounts.sign_in import SignInService
from backend.features.bots.service import BotService
from backend.features.bots.uploads import FileService
from backend.features.grades.service import GradeService
from backend.features.groups.export import export_groups
from backend.features.groups.joining import JoiningService
from backend.features.groups.members import MemberService
from backend.features.groups.notices import GroupNoticeService
from backend.features.groups.service import GroupService
from backend.features.league.service import LeagueService
from backend.features.matches.service import MatchService
from backend.features.profiles.export import Exporter
from backend.features.rosters.importing import RosterImportService
from backend.features.rosters.sign_in import RosterSignInService, link_still_allowed
from backend.features.rosters.store import export_entries as export_roster_entries
from backend.features.similarity.service import SimilarityService
from backend.features.tournaments.access import TournamentVisibility
from backend.features.tournaments.entering import EntryService
from backend.features.tournaments.organising import OrganiserService
from backend.features.tournaments.retention import delete_group_matches, export_entries, export_extensions, forget_user
from backend.features.tournaments.rulings import RulingService, StaffChanges
from backend.features.tournaments.service import TournamentService
from backend.features.tournaments.sources import SourceService
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.rate_limits import RateLimiter
from backend.infra.scheduling.fair_queue import FairQueues
from backend.infra.scheduling.job_dispatcher import JobDispatcher


def course_services(
    *,
    database: Database,
    rate_limiter: RateLimiter,
    runner: RunnerClient,
    redaction: RedactionClient,
    queues: FairQueues,
    dispatcher: JobDispatcher,
    accounts: AccountService,
    sign_in: SignInService,
    bots: BotService,
    files: FileService,
    matches: MatchService,
    league: LeagueService,
    exporter: Exporter,
) -> tuple[object, ...]:
    groups = GroupService(database, league, redaction)
    groups.on_deleting += [delete_group_matches]
    accounts.on_deleting += [groups.leave_all, forget_user]
    sign_in.group_link_check = link_still_allowed
    matches.visibility = TournamentVisibility()
    exporter.sections += [
        ("groups", export_groups),
        ("rosters", export_roster_entries),
        ("tournament_entries", export_entries),
        ("tournament_extensions", export_extensions),
    ]
    tournaments, staff_changes = TournamentService(database, runner), StaffChanges(database, dispatcher, rate_limiter)
    return (
        groups,
        JoiningService(database, rate_limiter),
        MemberService(database),
        GroupNoticeService(database),
        RosterImportService(database, accounts.on_created),
        RosterSignInService(database),
        tournaments,
        OrganiserService(staff_changes, tournaments, redaction),
        RulingService(staff_changes),
        EntryService(database, dispatcher, rate_limiter),
        SourceService(database, bots, files, rate_limiter),
        GradeService(database, rate_limiter),
        SimilarityService(database, queues, rate_limiter),
    )
