"""The limits of groups. Lengths are in characters."""

MAX_GROUPS = 50
"""The most groups that a user can make or join."""
MAX_MEMBERS = 2000
MAX_NOTICES = 100
MAX_GROUP_NAME = 80
MAX_NOTICE = 4000
MAX_REAL_NAME = 200
MAX_STUDENT_ID = 100
MAX_EMAIL = 254
