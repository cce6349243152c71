"""Copied links use the server's public address."""

from tests.browser.visitor import CLIPBOARD
from tests.support.server import QUICK, Server


def test_a_link_copied_on_the_server_itself_has_the_public_address(visit, tmp_path):
    with Server(tmp_path, **QUICK, KOB_PUBLIC_URL=" https://KOB.example.org/ ") as server:
        assert "Others can open https://kob.example.org\n" in server.log
        host = visit(server, permissions=CLIPBOARD).open_as_new_user("/games/gomoku")
        host.button("Create a room").click()
        host.button("Copy link").click()
        host.sees("Copied")
        link = host.page.evaluate("navigator.clipboard.readText()")
        assert link == host.page.url.replace(server.url, "https://kob.example.org")
        host.page.close()
