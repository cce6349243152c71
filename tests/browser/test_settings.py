"""The avatar and the data export in Settings."""

import json
from io import BytesIO
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect


def test_an_avatar_is_uploaded_and_removed(visit, server):
    visitor = visit(server).open_as_new_user("/settings")
    visitor.allow_errors("status of 422")
    avatar = visitor.page.locator("header .avatar img")

    def middle_pixel():
        picture = Image.open(BytesIO(server.http.get(avatar.get_attribute("src")).content)).convert("RGB")
        return picture.getpixel((picture.width // 2, picture.height // 2))

    drawn = middle_pixel()
    visitor.upload("Upload a picture", "notes.png", b"not a picture")
    visitor.sees("That is not a PNG")
    Image.new("RGB", (300, 200), (1, 200, 3)).save(photo := BytesIO(), "BMP")
    visitor.upload("Upload a picture", "me.bmp", photo.getvalue())
    expect(visitor.button("Remove")).to_be_enabled()
    assert middle_pixel() == (1, 200, 3)
    visitor.button("Remove").click()
    expect(visitor.button("Remove")).to_have_count(0)
    assert middle_pixel() == drawn


def test_my_data_is_exported(visit, server):
    visitor = visit(server).open_as_new_user("/settings")
    with visitor.page.expect_download() as download:
        visitor.button("Export my data").click()
    with ZipFile(download.value.path()) as archive:
        assert json.loads(archive.read("account.json"))["account"]["name"] == visitor.name
