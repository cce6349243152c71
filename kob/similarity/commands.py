"""Declares `kob similarity`."""

import typer

commands = typer.Typer()
