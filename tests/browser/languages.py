"""Skips a test if the server cannot run bots in a language."""

from tests.support.needs import need


def need_language(server, name):
    abilities = server.http.get("/api/v1/languages").json()
    need(abilities["isolation"], "a sandbox")
    need(any(each["name"] == name and each["available"] for each in abilities["languages"]), name)
