"""The `kob redact` command, which masks a file or standard input without a server."""

import io
import sys
from pathlib import Path

from kob.failure import fail
from sensitiveword.models import Purpose
from sensitiveword.redactor import Redactor
from sensitiveword.settings import ListSettings, SetupError
from sensitiveword.streams import redact_stream


def redact_file(file: Path, purpose: Purpose) -> None:
    piped = file == Path("-")
    name = "Standard input" if piped else file
    try:
        redactor = Redactor(ListSettings.read())
        source = io.TextIOWrapper(sys.stdin.buffer if piped else file.open("rb"), encoding="utf-8", newline="")
    except SetupError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot read {name}: {error.strerror}.")
    with source:
        try:
            for masked in redact_stream(redactor, source, purpose=purpose):
                sys.stdout.buffer.write(masked.encode())
                sys.stdout.buffer.flush()
        except UnicodeDecodeError:
            fail(f"{name} must be UTF-8 text.")
