"""Calls a site's REST API, and turns what goes wrong into a command's error message."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
import typer

from botproject.errors import ProjectError
from kob.duel.report import escape_controls
from kob.failure import fail
from kob.site.config import SavedLogin, read_login

_TIMEOUT = httpx.Timeout(600, connect=10)  # A save may wait in line for the compiler.
_LONGEST_WAIT_SECONDS = 60
_TOKEN_REFUSED = "The site does not accept the token. Make a new one in Settings, and run `kob login URL`."


class SiteError(Exception):
    """The site has refused a request."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(_TOKEN_REFUSED if code == "not_logged_in" else message)
        self.code = code


class UnreachableError(Exception):
    """The site gave no answer, or has failed for now."""


class Site:
    """A site, as one user."""

    def __init__(self, login: SavedLogin) -> None:
        self.login = login
        headers = {"Authorization": f"Bearer {login.token}"}
        self._http = httpx.Client(base_url=f"{login.url}/api/v1", headers=headers, timeout=_TIMEOUT)

    def close(self) -> None:
        self._http.close()

    def get(self, path: str, **query: Any) -> Any:
        return self.call("GET", path, params={name: value for name, value in query.items() if value is not None})

    def call(self, method: str, path: str, **arguments: Any) -> Any:
        """Make a request, and return the reply's JSON."""
        reply = self.request(method, path, **arguments)
        try:
            return reply.json()
        except ValueError:
            raise UnreachableError(f"{self.login.url} does not answer as King of Bots does.") from None

    def request(self, method: str, path: str, **arguments: Any) -> httpx.Response:
        """Make a request, waiting out any rate limit. Raises SiteError or UnreachableError."""
        while True:
            try:
                reply = self._http.request(method, path, **arguments)
            except httpx.RequestError as error:
                raise UnreachableError(f"Cannot reach {self.login.url}: {error or 'no answer'}.") from None
            if reply.is_success:
                return reply
            wait = reply.headers.get("Retry-After", "")
            if reply.status_code != 429 or not wait.isdecimal() or int(wait) > _LONGEST_WAIT_SECONDS:
                raise self._error_of(reply)
            say(f"Waiting {wait} s for the site's rate limit.", err=True)
            time.sleep(max(int(wait), 1))

    def _error_of(self, reply: httpx.Response) -> Exception:
        if reply.has_redirect_location:
            moved = reply.headers["Location"].partition("/api/v1")[0]
            return SiteError("moved", f"{self.login.url} redirects to {moved}. Log in with that address.")
        try:
            problem = reply.json()["error"]
            code, message = problem["code"], problem["message"]
        except (ValueError, KeyError, TypeError):
            return UnreachableError(f"{self.login.url} does not answer as King of Bots does ({reply.status_code}).")
        return UnreachableError(message) if reply.is_server_error else SiteError(code, message)


def say(text: str, err: bool = False) -> None:
    """Print a line that may hold other people's text."""
    typer.echo(escape_controls(text), err=err)


@contextmanager
def open_site(login: SavedLogin | None = None) -> Iterator[Site]:
    """Give the site that the user is logged in to. A refusal or a failure within ends the command with its message."""
    try:
        site = Site(login or read_login())
        try:
            yield site
        finally:
            site.close()
    except (SiteError, UnreachableError, ProjectError) as error:
        fail(escape_controls(str(error)))
    except UnicodeEncodeError as error:
        fail(f"{error.object[error.start : error.end]!a} cannot be encoded as {error.encoding}. Use UTF-8 throughout.")
    except OSError as error:
        fail(escape_controls(f"{error.filename}: {error.strerror}." if error.filename else str(error)))
