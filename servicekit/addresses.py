"""Finds the addresses at which other machines can reach this one, from its interfaces and without any traffic."""

import platform
import socket
import subprocess
from contextlib import suppress
from functools import cache
from ipaddress import ip_address, ip_network

import psutil

WILDCARD_HOSTS = {"0.0.0.0": socket.AF_INET, "::": socket.AF_INET6}
# Name prefixes of interfaces that lead only to this machine's own containers and virtual machines.
_VIRTUAL_INTERFACES = (
    *("docker", "br-", "podman", "cni", "flannel", "lxcbr", "lxdbr", "incusbr", "virbr", "bridge1"),
    *("vmnet", "vmware", "vboxnet", "virtualbox", "vethernet (wsl", "vethernet (default switch"),
)
_TUNNELS = ("tun", "tap", "utun", "wg", "ppp", "tailscale", "zt", "zerotier")
_PROXY_NETWORK = ip_network("198.18.0.0/15")  # Desktop proxies give their own interface an address in it.


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def network_urls(host: str, port: int) -> list[str]:
    """Return the URLs at which other machines reach a server on this host and port, the likeliest first."""
    if host not in WILDCARD_HOSTS:
        return [] if is_loopback(host) else [http_url(host, port)]
    if behind_wsl_nat():
        return []
    links, found = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        link = links.get(name.partition(":")[0]) or links.get(name)  # An alias, such as eth0:1, has no link of its own.
        if not link or not link.isup or "loopback" in link.flags or name.lower().startswith(_VIRTUAL_INTERFACES):
            continue
        tunnel = "pointopoint" in link.flags or name.lower().startswith(_TUNNELS)
        for address in (ip_address(each.address) for each in addresses if each.family == WILDCARD_HOSTS[host]):
            if not (address.is_loopback or address.is_link_local or address in _PROXY_NETWORK):
                found.append((tunnel, http_url(str(address), port)))
    return [url for _, url in sorted(found, key=lambda each: each[0])]


@cache
def behind_wsl_nat() -> bool:
    """Whether this is WSL2 with its default networking, whose address only Windows itself can reach."""
    if "microsoft-standard" not in platform.release():
        return False
    with suppress(OSError, subprocess.SubprocessError):
        mode = subprocess.check_output(["wslinfo", "--networking-mode"], stdin=subprocess.DEVNULL, timeout=5)
        return mode.strip() not in (b"mirrored", b"bridged")
    return True
