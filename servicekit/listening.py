"""The settings for where a service listens, and a check that it can."""

import errno
import socket
import sys
from typing import Annotated

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

Port = Annotated[int, Field(ge=0, le=65535)]


class Listening(BaseSettings):
    """The hosts and ports of a service and of its metrics."""

    model_config = SettingsConfigDict(env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: Port
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None


def require_free_port(host: str, port: int, setting: str) -> None:
    """Exit with a one-line message if this host and port cannot be listened on."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use; choose another with {setting}.")
        sys.exit(f"Cannot listen on {host} port {port}: {error.strerror}.")
