"""Declares the commands that use a site."""

import typer

commands = typer.Typer()
