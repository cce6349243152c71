"""The routes that show a user's storage and free some of it."""

from fastapi import APIRouter

from backend.features.accounts.dependencies import LoggedIn
from backend.features.storage.schemas import Usage
from backend.features.storage.service import PRACTICE_SPARED, StorageService
from backend.infra.http.dependencies import Id, Provided

routes = APIRouter(tags=["storage"])


@routes.get("/me/storage")
async def read_storage(storage: Provided[StorageService], login: LoggedIn) -> Usage:
    """What the caller stores, and the limits."""
    return await storage.usage(login.user.id)


@routes.delete("/me/storage/uploads", status_code=204)
async def delete_unsaved_uploads(storage: Provided[StorageService], login: LoggedIn) -> None:
    """Deletes the uploaded files that no version of a bot uses."""
    await storage.delete_unsaved_uploads(login.user.id)


@routes.delete("/me/storage/logs", status_code=204)
async def delete_logs(storage: Provided[StorageService], login: LoggedIn) -> None:
    """Deletes all of the caller's bot logs. The matches stay."""
    await storage.delete_logs(login.user.id)


@routes.delete(
    "/me/storage/practice-matches",
    status_code=204,
    description=f"Spares best runs and the newest {PRACTICE_SPARED}. Scores and trophies stay.",
)
async def delete_old_practice_matches(storage: Provided[StorageService], login: LoggedIn) -> None:
    await storage.delete_old_practice(login.user.id)


@routes.delete("/bots/{bot_id}/versions", status_code=204)
async def delete_old_versions(storage: Provided[StorageService], login: LoggedIn, bot_id: Id) -> None:
    """Deletes all but the latest version and those that are playing."""
    await storage.delete_old_versions(login.user.id, bot_id)


@routes.delete("/bots/{bot_id}/versions/{number}", status_code=204)
async def delete_version(storage: Provided[StorageService], login: LoggedIn, bot_id: Id, number: Id) -> None:
    """409 for the latest version, and for one that is playing."""
    await storage.delete_version(login.user.id, bot_id, number)
