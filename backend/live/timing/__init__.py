"""When a live match takes its next step. There is one class for each value of `Game.timing`."""
