"""Sets up logging: one record a line, as JSON for programs or as text for a terminal."""

import json
import logging
import os
import re
import sys
from datetime import UTC, datetime
from typing import Literal

from pydantic_settings import BaseSettings, SettingsConfigDict

from servicekit.scrubbing import Scrubber
from servicekit.settings import read_or_exit

LOG_PREFIX = "KOB_LOG_"
_STANDARD_ATTRIBUTES = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# Whatever could start a line, move a terminal's cursor or reverse the text.
_CONTROL_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

_Fields = dict[str, str | int | float | None]


class _Settings(BaseSettings):
    """The KOB_LOG_* variables."""

    model_config = SettingsConfigDict(env_ignore_empty=True)

    format: Literal["auto", "json", "text"] = "auto"
    level: Literal["debug", "info", "warning", "error"] = "info"


class _Formatter(logging.Formatter):
    """Formats a record as JSON or text, with secrets masked."""

    def __init__(self, service: str, as_json: bool) -> None:
        super().__init__()
        self._service, self._as_json = service, as_json
        self._scrubber = Scrubber(os.environ)

    def format(self, record: logging.LogRecord) -> str:
        fields = self._fields(record)
        return json.dumps(fields) if self._as_json else _as_text(fields)

    def _fields(self, record: logging.LogRecord) -> _Fields:
        fields: _Fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "service": self._service,
            "level": record.levelname.lower(),
            "message": self._scrubber.text(record.getMessage().rstrip()),
        }
        if record.exc_info:
            fields["traceback"] = self._scrubber.text(self.formatException(record.exc_info))
        for name, value in vars(record).items():
            if name not in _STANDARD_ATTRIBUTES:
                fields.setdefault(name, self._scrubber.field(name, value))
        return fields


def _as_text(fields: _Fields) -> str:
    """Format a record as text. Later lines are indented, so that none can pass for a new record."""
    traceback = str(fields.pop("traceback", ""))
    head = [str(fields.pop(name)) for name in ("time", "service", "level", "message")]
    line = " ".join([*head, *(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in fields.items())])
    lines = f"{line}\n{traceback}".rstrip("\n").split("\n")
    return "\n    ".join(_CONTROL_CHARACTERS.sub(lambda found: ascii(found[0])[1:-1], each) for each in lines)


def configure_logging(service: str) -> None:
    settings = read_or_exit(_Settings, LOG_PREFIX)
    as_json = settings.format == "json" or (settings.format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(service, as_json))
    level = logging.getLevelNamesMapping()[settings.level.upper()]
    # Below warnings, libraries log URLs and queries.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    log = logging.getLogger(service)
    log.setLevel(level)
    sys.excepthook = lambda kind, error, trace: log.critical("It crashed", exc_info=error)
