"""Classes and clubs: their members, staff, notices and league table."""
