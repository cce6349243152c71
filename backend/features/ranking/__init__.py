"""The ladders: points, skill ratings, best scores and trophies."""
