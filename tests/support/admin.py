"""`kob admin`, run against a test's server."""

from concurrent.futures import ThreadPoolExecutor

from typer.testing import CliRunner

from kob.cli import app


def admin(server, *arguments, code=0):
    """Run the command, check its exit code, and return its output."""
    command = ["admin", *arguments, "--data-dir", str(server.data_dir)]
    url = {"KOB_DATABASE_URL": server.environment.get("KOB_DATABASE_URL")}
    with ThreadPoolExecutor(1) as pool:  # The command needs an event loop, and Playwright may hold this thread's.
        done = pool.submit(CliRunner().invoke, app, command, env=url, catch_exceptions=False).result()
    assert done.exit_code == code, done.output
    return done.output
