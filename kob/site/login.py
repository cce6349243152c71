"""`kob login` and `kob logout`."""

import re
import sys

import httpx
import typer

from kob.failure import fail
from kob.site.client import open_site, say
from kob.site.config import SavedLogin, login_file, save_login


def log_in(address: str, token: str | None) -> None:
    url = _site_url(address.strip())
    if token is None and sys.stdin.isatty():
        token = typer.prompt(f"Token from {url}/settings", hide_input=True)
    token = (sys.stdin.readline() if token is None else token).strip("\ufeff \t\r\n\u3000\"'")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        fail(f"That is no token. Make one at {url}/settings; it begins with kob_.")
    with open_site(SavedLogin(url=url, user_id=0, token=token)) as site:
        user = site.get("/me")
        save_login(SavedLogin(url=url, user_id=user["id"], token=token))
    say(f"Logged in to {url} as {user['username']}.")


def log_out() -> None:
    if login_file().exists():
        login_file().unlink()
        say("Logged out. The token works until you revoke it in the site's Settings.")
    else:
        say("You are not logged in.")


def _site_url(address: str) -> str:
    """Return the origin of any of a site's pages. The scheme is not guessed, since http would expose the token."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        fail("Give the site's address as the browser shows it, beginning with http:// or https://.")
    return f"{url.scheme}://{url.netloc.decode()}"
