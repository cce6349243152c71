"""Advice on a missing toolchain or sandbox must not lead back to the same error."""

import shutil

import pytest

from botrunner.languages import LANGUAGES, java, javascript
from botrunner.sandbox import advice
from tests.support.needs import need

NODE, GCC = shutil.which("node"), shutil.which("g++")


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A PATH of two folders, to which this adds a program that prints a line."""

    def add(name, line="", folder="old"):
        (program := tmp_path / folder / "bin" / name).parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/bin/sh\necho '{line}'\n")
        program.chmod(0o755)
        return program

    (tmp_path / "new/bin").mkdir(parents=True)
    monkeypatch.setenv("PATH", f"{tmp_path}/old/bin:{tmp_path}/new/bin")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    monkeypatch.setattr(javascript, "_find_node", javascript._find_node.__wrapped__)
    monkeypatch.setattr(java, "_SYSTEM_JDKS", [tmp_path / "jvm"])
    return add


@pytest.mark.parametrize(
    ("installed", "manager", "offered", "expected"),
    [
        ("v12.22.9", "apt-get", "12.22.9~dfsg-1ubuntu3", "12, is too old"),
        (None, "apt-get", "12.22.9~dfsg-1ubuntu3", "nodejs.org"),
        ("v12.22.9", "apt-get", "18.19.1+dfsg-6", "sudo apt-get install nodejs"),
        ("v16.20.2", "dnf", None, "nodejs.org"),
        (None, "dnf", None, "sudo dnf install nodejs"),
    ],
)
def test_a_package_that_is_too_old_is_not_advised(host, tmp_path, installed, manager, offered, expected):
    host(manager)
    host("apt-cache", f"  Candidate: {offered}")
    if installed:
        host("node", installed)
    assert expected in LANGUAGES["javascript"].missing()
    (tmp_path / "new/bin/node").symlink_to(need(NODE, "Node"))
    assert LANGUAGES["javascript"].missing() is None


def test_a_jdk_installed_beside_an_old_default_is_found(host, tmp_path):
    def add_jdk(folder, version):
        (host("javac", folder=folder).parents[1] / "release").write_text(f'JAVA_VERSION="{version}"\n')

    add_jdk("old", "1.8.0_392")
    host("apt-get")
    assert "8, is too old" in LANGUAGES["java"].missing()
    host("apt-cache", "  Candidate: 2:1.11-72build2")
    assert LANGUAGES["java"].missing() == "sudo apt-get install default-jdk-headless"
    add_jdk("jvm/java-11", "11.0.21")
    assert java.find_jdk() == tmp_path / "jvm/java-11"


def test_an_old_gcc_is_refused_until_a_newer_one_is_beside_it(host, tmp_path):
    host("g++", "9")
    assert "9, is too old" in LANGUAGES["cpp"].missing()
    host("apt-get")
    host("apt-cache", "  Candidate: 4:9.3.0-1ubuntu2")
    assert LANGUAGES["cpp"].missing() == "sudo apt-get install g++-10"
    (tmp_path / "new/bin/g++-10").symlink_to(need(GCC, "g++"))
    assert LANGUAGES["cpp"].missing() is None


@pytest.mark.parametrize("container", [True, False])
def test_linux_without_a_sandbox_is_not_sent_to_docker(monkeypatch, container):
    monkeypatch.setattr(advice, "in_container", lambda: container)
    said = advice.sandbox_advice("no isolation holds (landlock: the kernel does not offer it)")
    assert "in Docker" not in said
    assert all(word in said for word in ("lsm=", "bubblewrap 0.8", "KOB_BOTRUNNER_ISOLATION=auto"))
    assert ("host's kernel" in said) == container
