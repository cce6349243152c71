"""The live match, its sockets and its settlement. Nothing here names a particular game."""
