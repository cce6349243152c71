"""Calls to the rooms and chat API."""


def open_room(host, **settings):
    return host.call("POST", "/rooms", json=settings).raise_for_status().json()["code"]


def say(player, path, text):
    return player.call("POST", path, json={"text": text})


def sit(player, code, seat, **occupant):
    return player.call("PUT", f"/rooms/{code}/seats/{seat}", json=occupant)
