"""Declares `kob tournament`."""

import typer

commands = typer.Typer()
