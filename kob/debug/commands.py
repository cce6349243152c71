"""Declares `kob debug`."""

import typer

commands = typer.Typer()
