"""Profiles, avatars, the export and deleting an account."""

import io
import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from tests.support.players import ALWAYS_UP, PASSWORD, Player, error_code, pair, play_match, play_steps
from tests.support.server import KOB

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def upload(player, content):
    reply = player.call("PUT", "/me/avatar", content=content).raise_for_status()
    assert reply.json() == player.get("/me")
    return player.server.http.get(reply.json()["avatar"]).content


def test_a_profile_has_its_tallies_and_points_over_time(server):
    first, second = Player(server), Player(server)
    play_match(first, second)
    play_match(second, first)
    path = f"/users/{first.id}"
    assert second.get(path)["user"]["username"] == first.name
    assert second.get(f"{path}/standing").items() >= {"points": 1502, "wins": 1, "draws": 0, "losses": 1}.items()
    assert [(each["points"], each["change"]) for each in second.get(f"{path}/points")] == [(1505, 5), (1502, -3)]


def test_a_phones_photo_is_turned_upright_cropped_and_stripped(server):
    photo, exif = Image.new("RGB", (8000, 6000), RED), Image.Exif()
    photo.paste(BLUE, (4000, 0, 8000, 6000))
    exif.update({0x0112: 6, 0x010E: "taken at my home"})
    player = Player(server)
    before = player.get("/me")["avatar"]
    generated = server.http.get(before).content
    png = upload(player, saved(photo, "JPEG", exif=exif) + b"padding" * 500_000)
    avatar = Image.open(io.BytesIO(png))
    assert (avatar.format, avatar.size, avatar.info) == ("PNG", (256, 256), {})
    assert avatar.getpixel((128, 10))[:3] == pytest.approx(RED, abs=5)
    assert avatar.getpixel((128, 245))[:3] == pytest.approx(BLUE, abs=5)
    assert player.get("/me")["avatar"] != before
    assert server.http.get(player.call("DELETE", "/me/avatar").json()["avatar"]).content == generated


def test_heic_and_avif_are_turned_upright_once(server):
    """Both pictures are 96 by 64, red on the left and blue on the right, and marked to be turned clockwise."""
    photo, exif = Image.new("RGB", (96, 64), RED), Image.Exif()
    photo.paste(BLUE, (48, 0, 96, 64))
    exif[0x0112] = 6
    for content in (Path(__file__).with_name("sideways.heic").read_bytes(), saved(photo, "AVIF", exif=exif)):
        avatar = Image.open(io.BytesIO(upload(Player(server), content)))
        assert (avatar.size, avatar.info) == ((256, 256), {})
        assert avatar.getpixel((128, 10))[:3] == pytest.approx(RED, abs=8)
        assert avatar.getpixel((128, 245))[:3] == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (0, 0, 0, 0)),
        ("I;16", 0x8000, "PNG", (128, 128, 128, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (*RED, 255)),
        ("RGB", RED, "GIF", (*RED, 255)),
        ("RGB", RED, "WEBP", (*RED, 255)),
        ("RGB", RED, "AVIF", (*RED, 255)),
    ],
)
def test_any_ordinary_picture_keeps_its_colour(server, mode, colour, kind, seen):
    png = upload(Player(server), saved(Image.new(mode, (30, 20), colour), kind))
    assert Image.open(io.BytesIO(png)).getpixel((100, 100)) == pytest.approx(seen, abs=5)


def test_what_is_no_picture_or_too_large_is_refused(server):
    player, png = Player(server), saved(Image.effect_noise((99, 99), 9), "PNG")
    for content in (b"", b"<svg onload='alert(1)'/>", png[:200], saved(Image.new("L", (9, 9)), "TIFF")):
        assert error_code(player.call("PUT", "/me/avatar", content=content), 422) == "not_a_picture"
    shapes = [saved(Image.new("1", size), "PNG") for size in ((5000, 5000), (1, 65_536), (65_536, 1))]
    for content in (*shapes, png + bytes(20 << 20)):
        assert error_code(player.call("PUT", "/me/avatar", content=content), 413) == "too_large"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps the decoder's memory.")
def test_a_picture_that_needs_too_much_memory_is_refused(server):
    """64 megapixels of CMYK, one colour in the first scan: libjpeg then wants 512 MB for the whole picture."""
    jpeg = saved(Image.new("CMYK", (8, 8)), "JPEG")
    frame, scan = jpeg.index(b"\xff\xc0") + 5, jpeg.index(b"\xff\xda")
    first_scan = b"\xff\xda\x00\x08\x01" + jpeg[scan + 5 : scan + 7] + b"\x00\x3f\x00"
    content = jpeg[:frame] + (8192).to_bytes(2) * 2 + jpeg[frame + 4 : scan] + first_scan + jpeg[scan + 16 :]
    assert error_code(Player(server).call("PUT", "/me/avatar", content=content), 422) == "picture_undecodable"


def test_a_lookup_tells_deleted_users_from_ids_not_yet_given_out(server):
    stayer, leaver = Player(server), Player(server)
    leaver.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    found = stayer.get("/users", id=[stayer.id, leaver.id, 2**31 - 1])
    assert ([each["user"] for each in found["items"]], found["deleted"]) == ([stayer.get("/me")], [leaver.id])


def test_an_export_holds_all_of_mine_and_nothing_of_theirs(server):
    me, rival = Player(server), Player(server)
    bot_id = me.add_bot(ALWAYS_UP, title="../上")
    me.call("PUT", f"/bots/{bot_id}", json={"title": "../上", "language": "python", "source": ALWAYS_UP + "# two"})
    upload(me, saved(Image.new("RGB", (9, 9)), "PNG"))
    play_match(me, rival, steps=2)
    with me.connect() as mine, rival.connect() as theirs:
        pair(mine, theirs, bots=(bot_id, rival.add_bot("def move(state):\n    print('their secret')\n")))
        mine.ending()
    token = me.call("POST", "/me/tokens", json={"name": "laptop"}).json()["token"]
    with ZipFile(io.BytesIO(me.call("GET", "/me/export").content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files.keys() == {"account.json", "avatar.png", f"bots/{bot_id}.json", "matches.jsonl", "bot-logs.jsonl"}
    assert json.loads(files["account.json"])["account"]["name"] == me.name
    assert [each["name"] for each in json.loads(files["account.json"])["tokens"]] == ["laptop"]
    assert [each["source"] for each in json.loads(files[f"bots/{bot_id}.json"])["versions"]] == [
        ALWAYS_UP,
        ALWAYS_UP + "# two",
    ]
    assert json.loads(files["bot-logs.jsonl"])["moves"][0]["answer"] == "up"
    assert subprocess.check_output([*KOB, "verify", "-"], input=files["matches.jsonl"]).startswith(b"2 of 2")
    secrets = b"their secret", b"argon2", b"token_hash", token.encode()
    assert not any(secret in content for content in files.values() for secret in secrets)


def test_deleting_an_account_leaves_opponents_their_replays_even_mid_match(own_server):
    leaver, rival = Player(own_server, "要走的人"), Player(own_server)
    earlier = play_match(leaver, rival)
    assert error_code(leaver.call("POST", "/me/delete", json={"password": "not the one"}), 403) == "wrong_password"
    with leaver.connect() as bot, rival.connect() as person:
        pair(bot, person, bots=(leaver.add_bot(title="要走的蛇"), None))
        play_steps([person], 4)
        assert leaver.call("POST", "/me/delete", json={"password": PASSWORD}).status_code == 204
        person.act_fatally()
        later = person.ending()
    assert leaver.call("GET", "/me").status_code == 401
    assert error_code(rival.call("GET", f"/users/{leaver.id}"), 404) == "no_such_user"
    for match in (earlier, later):
        replay = rival.call("GET", f"/matches/{match['id']}/replay")
        assert len(replay.json()["frames"]) == 6
        assert "要走" not in replay.text
    ladder = rival.get("/ladder")
    assert (ladder["total"], [(each["rank"], each["points"]) for each in ladder["items"]]) == (1, [(1, 1494)])
    assert not any("要走".encode() in file.read_bytes() for file in own_server.data_dir.iterdir())
    assert Player(own_server, "要走的人").id > rival.id
