"""The page of `kob view`."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.viewer import kob_view

RECORD = json.loads(Path(__file__).with_name("saved_format_1.json").read_text())["record"]
LOGS = [{"seat": 0, "moves": [{"step": 5, "answer": "down", "prints": "no way out", "cpu_ms": 2, "limit_ms": 1000}]}]


def test_kob_view_shows_each_record_with_its_logs_and_nothing_of_the_site(visit, tmp_path):
    records = [RECORD | {"logs": LOGS}, RECORD | {"inputs": []}, RECORD]
    with kob_view(tmp_path / "losses.json", records) as viewer:
        visitor, calls = visit(viewer, service_workers="allow", reduced_motion="reduce"), []
        visitor.allow_errors("status of 422")
        visitor.page.on("request", lambda request: calls.append(urlsplit(request.url).path))
        visitor.page.on("websocket", lambda socket: calls.append("/api/socket"))
        visitor.page.goto("/view")
        visitor.sees("losses.json")
        visitor.button("Go to the step that lost").click()
        visitor.sees("no way out")
        expect(visitor.page.get_by_role("link")).to_have_count(0)
        expect(visitor.button("Run current code here")).to_have_count(0)

        visitor.button("Next record").click()
        visitor.sees("That is not a valid record")
        visitor.button("Next record").click()
        visitor.sees("demo-winner won")
        expect(visitor.page.locator(".log")).to_have_count(0)
        expect(visitor.button("Next record")).to_be_disabled()
        assert {path for path in calls if path.startswith("/api/")} == {"/api/v1/viewed"}
        assert visitor.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
