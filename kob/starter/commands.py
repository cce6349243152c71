"""Declares `kob new`."""

import typer

commands = typer.Typer()
