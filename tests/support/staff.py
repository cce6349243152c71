"""Users with a role, and the link that makes the first admin."""

import re

from tests.support.admin import admin
from tests.support.players import Player


def with_role(server, role, name=None):
    player = Player(server, name)
    admin(server, "role", player.name, role)
    return player


def printed_tokens(output):
    return re.findall(r"/sign-in#([\w-]+)", output)
