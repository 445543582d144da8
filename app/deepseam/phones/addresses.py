"""Where a phone may find this machine. The adapters are only read: no packet is sent to find out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from msgspec import Struct

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|lx[cd]|incus|podman|cni|cali|flannel|waydroid)"
    r"|^(tun|tap|utun|wg|zt|ppp|ipsec|gpd|cscotun|ham|feth)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|nordlynx|mullvad|proton|anyconnect|fortinet|pangp|hamachi|warp"
    r"|hyper-v|virtualbox|vmware|parallels|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_OVERLAYS = IPv4Network("100.64.0.0/10")
_POINT_TO_POINT = 30
"""A prefix this long leaves no room for a phone."""


class Address(Struct, frozen=True):
    ip: str
    adapter: str


def addresses() -> list[Address]:
    """The likeliest first. Never empty: the loopback address, which no phone can reach, comes last."""
    try:
        return ranked(ifaddr.get_adapters())
    except OSError:
        return ranked([])


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[Address]:
    doubts = {
        Address(held.ip, adapter.nice_name): _doubts(IPv4Address(held.ip), held.network_prefix, adapter.nice_name)
        for adapter in adapters
        for held in adapter.ips
        if isinstance(held.ip, str) and held.ip != "0.0.0.0"
    }
    return sorted(doubts, key=doubts.__getitem__) or [Address("127.0.0.1", "lo")]


def _doubts(ip: IPv4Address, prefix: int, adapter: str) -> tuple[int, ...]:
    """What speaks against an address, the gravest first."""
    is_virtual = bool(_VIRTUAL.search(adapter)) or ip in _OVERLAYS or prefix >= _POINT_TO_POINT
    home = next((rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network), len(_HOME_NETWORKS))
    return ip.is_loopback, ip.is_link_local, is_virtual, not _WIRELESS.search(adapter), home
