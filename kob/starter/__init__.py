"""Starter projects for `kob new`."""
