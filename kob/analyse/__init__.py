"""`kob analyse`: finds the moves that lost matches."""
