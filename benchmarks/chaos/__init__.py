"""The fault test: a site under load whose processes are killed and paused, and the checks that follow."""
