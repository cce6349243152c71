from fastapi import APIRouter

from backend.injected import Id, LoggedIn, TheSite
from backend.quota import cleanup
from backend.quota.usage import Usage, usage_of

routes = APIRouter(tags=["storage"])


@routes.get("/me/storage")
async def read_storage(site: TheSite, login: LoggedIn) -> Usage:
    """What the caller stores, and the limits."""
    async with site.database.read() as connection:
        return await usage_of(connection, login.user.id)


@routes.delete("/me/storage/logs", status_code=204)
async def delete_logs(site: TheSite, login: LoggedIn) -> None:
    """Deletes all of the caller's bot logs. The matches stay."""
    await cleanup.delete_logs(site.database, login.user.id)


@routes.delete(
    "/me/storage/practice-matches",
    status_code=204,
    description=f"Spares best runs and the newest {cleanup.PRACTICE_SPARED}. Scores and trophies stay.",
)
async def delete_old_practice_matches(site: TheSite, login: LoggedIn) -> None:
    await cleanup.delete_old_practice(site.database, login.user.id)


@routes.delete("/bots/{bot_id}/versions", status_code=204)
async def delete_old_versions(site: TheSite, login: LoggedIn, bot_id: Id) -> None:
    """Deletes all but the latest version and those that are playing."""
    await cleanup.delete_old_versions(site.database, login.user.id, bot_id)


@routes.delete("/bots/{bot_id}/versions/{number}", status_code=204)
async def delete_version(site: TheSite, login: LoggedIn, bot_id: Id, number: Id) -> None:
    """409 for the latest version, and for one that is playing."""
    await cleanup.delete_version(site.database, login.user.id, bot_id, number)
