"""Starts the bot runner service."""

from botrunner.app import Settings, create_app
from servicekit.serving import serve
from servicekit.settings import read_or_exit

settings = read_or_exit(Settings, "KOB_BOTRUNNER_")
serve("botrunner", create_app(settings), settings)
