"""Running matches and the sockets that follow them. It knows no feature, no table and no particular game."""
