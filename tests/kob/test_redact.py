"""`kob redact`."""

import os
import subprocess

import pytest

from tests.support.server import KOB

pytestmark = pytest.mark.slow


def redact(*arguments, given=b"", **settings):
    return subprocess.run([*KOB, "redact", *arguments], input=given, capture_output=True, env=os.environ | settings)


def test_a_file_keeps_its_byte_order_mark_and_its_line_ends(tmp_path):
    (tmp_path / "letter.txt").write_bytes("\ufeff张三老师您好\r\n请打13800138000\rthanks\n\nbye".encode())
    done = redact(tmp_path / "letter.txt", LC_ALL="C")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode() == "\ufeff**老师您好\r\n请打***********\rthanks\n\nbye"


def test_standard_input_may_be_long_and_the_operators_list_applies(tmp_path):
    (tmp_path / "mask.txt").write_text("falcon")
    text = " " * 99_995 + "13800138000" + "\n" * 20_000 + "a falcon"
    done = redact(given=text.encode(), KOB_SENSITIVEWORD_MASK_LIST=str(tmp_path / "mask.txt"))
    assert done.stdout.decode() == text.replace("13800138000", "*" * 11).replace("falcon", "******")


def test_what_cannot_be_read_is_explained(tmp_path):
    done = redact(given="张三".encode("gbk"))
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"Standard input must be UTF-8 text.\n")
    done = redact(tmp_path / "absent.txt")
    assert done.returncode == 1
    assert done.stderr.decode() == f"Cannot read {tmp_path / 'absent.txt'}: No such file or directory.\n"


def test_a_chat_log_keeps_its_names():
    done = redact("--purpose", "chat", given="张三：请打13800138000".encode())
    assert done.stdout.decode() == "张三：请打***********"
