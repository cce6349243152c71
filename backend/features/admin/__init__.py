"""What an operator does with `kob admin`, and how a running server hears of it."""
