"""The routes that upload and download the files of bots."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from backend.features.accounts.dependencies import LoggedIn
from backend.features.bots.contents import UPLOAD_LIFETIME
from backend.features.bots.schemas import Code, Content
from backend.features.bots.service import BotService
from backend.features.bots.uploads import FileService
from backend.infra.http.dependencies import FILE_BODY, Id, Provided, responds_with
from botrunner.models import ContentHash

routes = APIRouter(tags=["bots"])
_FORM = {"type": "object", "properties": {"files": {"type": "array", "items": {"type": "string", "format": "binary"}}}}
_ZIP_OR_FORM = {
    "requestBody": {
        "required": True,
        "content": {"application/zip": {"schema": {}}, "multipart/form-data": {"schema": _FORM}},
    }
}


@routes.post(
    "/bot-files",
    openapi_extra=FILE_BODY,
    description=f"Stores the body for a save to name. If none does, it is deleted after {UPLOAD_LIFETIME.days} days.",
)
async def upload_file(files: Provided[FileService], login: LoggedIn, request: Request) -> Content:
    return await files.upload(login.user.id, request.stream())


@routes.post("/bot-files/import", openapi_extra=_ZIP_OR_FORM)
async def import_project(files: Provided[FileService], login: LoggedIn, request: Request) -> Code:
    """Takes a zip, or parts called `files` whose file names are paths. Stores the contents, and changes no bot."""
    return await files.import_project(login.user.id, request.stream(), request.headers.get("content-type", ""))


@routes.get("/bot-files/{sha256}", **responds_with("application/octet-stream"))
async def download_file(files: Provided[FileService], login: LoggedIn, sha256: ContentHash) -> Response:
    """One of the caller's own contents."""
    size, chunks = await files.download(login.user.id, sha256)
    headers = {"Content-Disposition": "attachment", "Content-Length": str(size)}
    return StreamingResponse(chunks, 200, headers, "application/octet-stream")


@routes.get("/bots/{bot_id}/versions/{number}/archive", **responds_with("application/zip"))
async def download_version(
    bots: Provided[BotService], files: Provided[FileService], login: LoggedIn, bot_id: Id, number: Id
) -> Response:
    """All files of that version, the entry point included."""
    chunks = await files.archive(login.user.id, await bots.version(login.user.id, bot_id, number))
    headers = {"Content-Disposition": f'attachment; filename="bot-{bot_id}-v{number}.zip"'}
    return StreamingResponse(chunks, 200, headers, "application/zip")
