"""Finding the addresses at which others can reach this machine."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from servicekit import addresses

LAPTOP = {
    "lo": ("up,loopback", "127.0.0.1", "10.255.255.254", "::1"),
    "docker0": ("up", "172.17.0.1"),
    "vEthernet (WSL (Hyper-V firewall))": ("up", "172.28.0.1"),
    "Meta": ("up", "198.18.0.1"),
    "wg0": ("up,pointopoint", "10.8.0.2"),
    "eth0": ("", "10.0.0.7"),
    "eth1": ("up", "169.254.3.4"),
    "wlan0": ("up", "192.168.1.20", "fe80::1%wlan0", "fd00::20"),
}


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    def address(text):
        return SimpleNamespace(address=text, family=socket.AF_INET6 if ":" in text else socket.AF_INET)

    interfaces = {name: SimpleNamespace(isup="up" in flags, flags=flags) for name, (flags, *_) in LAPTOP.items()}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: interfaces)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {k: list(map(address, v[1:])) for k, v in LAPTOP.items()})
    monkeypatch.setattr("platform.release", lambda: "6.8.0-generic")
    monkeypatch.setattr(addresses, "behind_wsl_nat", addresses.behind_wsl_nat.__wrapped__)


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        ("0.0.0.0", ["http://192.168.1.20:80", "http://10.8.0.2:80"]),
        ("::", ["http://[fd00::20]:80"]),
        ("10.8.0.2", ["http://10.8.0.2:80"]),
        ("127.0.0.1", []),
        ("localhost", []),
    ],
)
def test_only_addresses_that_others_reach_are_listed(host, urls):
    assert addresses.network_urls(host, 80) == urls


@pytest.mark.parametrize(("mode", "count"), [("nat", 0), ("mirrored", 2), (None, 0)])
def test_wsl_has_such_an_address_only_when_it_mirrors_windows(monkeypatch, tmp_path, mode, count):
    monkeypatch.setattr("platform.release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    monkeypatch.setenv("PATH", str(tmp_path))
    if mode:
        (tmp_path / "wslinfo").write_text(f"#!/bin/sh\necho {mode}\n")
        (tmp_path / "wslinfo").chmod(0o755)
    assert len(addresses.network_urls("0.0.0.0", 80)) == count
