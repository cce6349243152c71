"""kob serve: starts the four services, keeps them running, and stops them."""

import os
import secrets
import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import typer

from backend.infra.db.data_folder import DataFolder, FolderInUseError
from backend.infra.db.full_disk import folder_is_full
from backend.infra.db.integrity import DatabaseUnusableError
from backend.infra.settings import Options
from botrunner.models import Abilities
from kob.failure import fail
from kob.ports import reserve_port
from kob.service_process import ServiceProcess
from servicekit.addresses import WILDCARD_HOSTS, behind_wsl_nat, http_url, is_loopback, network_urls
from servicekit.listening import require_free_port
from servicekit.logs import LOG_PREFIX, configure_logging
from servicekit.settings import LAUNCHED, read_or_exit

SMALL_SERVICES = ("matching", "botrunner", "sensitiveword")
_POLL_SECONDS = 0.1
_FIRST_ADMIN_TOKEN = "KOB_FIRST_ADMIN_TOKEN"
_NOT_INHERITED = ("KOB_", "PG", "POSTGRES_", "REDIS", "DATABASE_URL")
"""Prefixes of the variables kept from small services: our settings, and those that may hold a database password."""


def launch(host: str, port: int, data_dir: Path) -> None:
    options = read_or_exit(Options, "KOB_")
    configure_logging("launcher")
    require_free_port(host, port, "--port")
    _check_folder(data_dir, exclusive=not options.database_url)
    stop_signals: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Under nohup, SIGHUP stays ignored.
        if (number := getattr(signal, name, None)) and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda number, frame: stop_signals.append(number))

    url = _url(host, port)
    services: list[ServiceProcess] = []
    ports = ExitStack()
    try:
        environments, admin_token = _environments(host, port, data_dir, ports), secrets.token_urlsafe(16)
        environments["backend"][_FIRST_ADMIN_TOKEN] = admin_token
        services.extend(ServiceProcess(name, environment) for name, environment in environments.items())
        del environments["backend"][_FIRST_ADMIN_TOKEN]  # A restarted backend must not revive a used link.
        with httpx.Client(base_url=url, trust_env=False) as http:
            while not stop_signals and not (abilities := _abilities_once_ready(http)):
                if dead := [service.name for service in services if not service.alive]:
                    fail(f"{dead[0]} could not start; its message is above.")
                time.sleep(_POLL_SECONDS)
            if not stop_signals and abilities:
                lines = _remote_access_lines(host, port, options.public_url)
                if _link_works(http, admin_token):
                    link = f"{options.public_url or url}/sign-in#{admin_token}"
                    lines.append(f"This site has no admin yet. To become it, open {link}")
                data = "PostgreSQL (KOB_DATABASE_URL)" if options.database_url else str(data_dir)
                typer.echo(_startup_message(url, lines, data, abilities))
        while not stop_signals:
            for service in services:
                service.restart_if_dead()
            time.sleep(_POLL_SECONDS)
    finally:
        # The backend stops first, so that no match sees its bot runner vanish.
        for group in (services[:1], services[1:]):
            for service in group:
                service.terminate()
            for service in group:
                service.wait()
        ports.close()


def _check_folder(data_dir: Path, exclusive: bool) -> None:
    try:
        folder = DataFolder(data_dir)
        if exclusive:
            folder.check_database()
            if folder_is_full(data_dir):
                fail(f"The disk that holds {data_dir} is full. Free some space, and start again.")
            folder.lock().release()
    except (FolderInUseError, DatabaseUnusableError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot use {data_dir} as the data folder: {error.strerror}.")


def _environments(host: str, port: int, data_dir: Path, ports: ExitStack) -> dict[str, dict[str, str]]:
    """Return each service's environment variables, with the backend first.

    A small service gets only its own settings, and so no secret but its token.
    """
    inherited = {**os.environ, LAUNCHED: str(os.getpid())}
    backend = inherited | {"KOB_HOST": host, "KOB_PORT": str(port), "KOB_DATA_DIR": str(data_dir)}
    environments = {"backend": backend}
    for name in SMALL_SERVICES:
        free_port = reserve_port(ports)
        prefix, token = f"KOB_{name.upper()}_", secrets.token_urlsafe(32)
        allowed = prefix, LOG_PREFIX, LAUNCHED
        own = {k: v for k, v in inherited.items() if not k.startswith(_NOT_INHERITED) or k.startswith(allowed)}
        own |= {f"{prefix}HOST": "127.0.0.1", f"{prefix}PORT": str(free_port), f"{prefix}TOKEN": token}
        environments[name] = own
        backend |= {f"{prefix}URL": f"http://127.0.0.1:{free_port}", f"{prefix}TOKEN": token}
    environments["botrunner"]["KOB_BOTRUNNER_HIDDEN"] = str(data_dir)
    return environments


def _url(host: str, port: int) -> str:
    return http_url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def _abilities_once_ready(http: httpx.Client) -> Abilities | None:
    """Return the bot runner's sandbox and languages, or None while the site is not ready."""
    with suppress(httpx.HTTPError):
        http.get("/healthz").raise_for_status()
        return Abilities.model_validate_json(http.get("/api/v1/languages").raise_for_status().content)
    return None


def _link_works(http: httpx.Client, token: str) -> bool:
    with suppress(httpx.HTTPError):
        return http.post("/api/v1/auth/link/check", json={"token": token}).is_success
    return False


def _remote_access_lines(host: str, port: int, public_url: str | None) -> list[str]:
    """Return the lines of the start-up message that say how other machines can reach the site."""
    if public_url:
        return [f"Others can open {public_url}"]
    if is_loopback(host):
        return ["Only this machine can open it; --host 0.0.0.0 lets others in."]
    if host not in WILDCARD_HOSTS:
        return []
    if behind_wsl_nat():
        return ["WSL2 hides it from other machines. Turn on mirrored networking; see WSL2 in docs/server.md."]
    if not (urls := network_urls(host, port)):
        return ["This machine has no network address now, so others cannot open it yet."]
    others = [f"Or {', '.join(urls[1:])} (--public-url chooses the one in copied links)"] if urls[1:] else []
    return [f"Others can open {urls[0]}", *others]


def _startup_message(url: str, access: list[str], data: str, abilities: Abilities) -> str:
    lines = [f"King of Bots is running at {url}", *(f"  {line}" for line in access), f"  Data: {data}"]
    if abilities.isolation is None:
        lines.append(f"  Uploaded bots will not run; people and house bots can play. {abilities.problem}")
    else:
        working = ", ".join(language.label for language in abilities.languages if language.available)
        lines.append(f"  Bot languages: {working or 'none'} (sandbox: {abilities.isolation})")
        lines += [f"  For {each.label} bots: {each.install}" for each in abilities.languages if not each.available]
    return "\n".join([*lines, "Ctrl-C stops it."])
