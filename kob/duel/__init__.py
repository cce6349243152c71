"""kob duel: a series between two bots, with no server. See docs/duel.md."""
