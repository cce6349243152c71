"""The staff console and `kob admin`, and the events by which running backends learn of their actions."""
