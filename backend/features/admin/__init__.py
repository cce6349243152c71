"""The actions of `kob admin`, and the events by which running backends learn of them."""
