"""Whole games between two bots, played in processes of their own. POST /series and `kob duel` both use it."""
