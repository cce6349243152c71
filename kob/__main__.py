from kob.cli import app

app(prog_name="kob")
