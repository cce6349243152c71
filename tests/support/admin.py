"""`kob admin`, run against a test's server."""

from typer.testing import CliRunner

from kob.cli import app


def admin(server, *arguments, code=0):
    """Run the command, check its exit code, and return its output."""
    command = ["admin", *arguments, "--data-dir", str(server.data_dir)]
    url = {"KOB_DATABASE_URL": server.environment.get("KOB_DATABASE_URL")}
    done = CliRunner().invoke(app, command, env=url, catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done.output
