import socket

import ifaddr
import pytest

from deepseam.phones.addresses import Address, addresses, ranked


def adapter(name, ip, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, prefix, name)])


@pytest.mark.parametrize(
    "unlikely",
    [
        adapter("docker0", "172.17.0.1", 16),
        adapter("virbr0", "192.168.122.1"),
        adapter("tun0", "10.8.0.2"),
        adapter("utun3", "192.168.200.4"),
        adapter("office", "192.168.9.2", 32),
        adapter("mesh", "100.101.102.103", 10),
        adapter("Hyper-V Virtual Ethernet Adapter", "192.168.80.1", 20),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("TAP-Windows Adapter V9", "10.8.0.2"),
        adapter("Intel(R) Wi-Fi 6 AX201", "169.254.3.4", 16),
        adapter("lo", "127.0.0.1", 8),
    ],
    ids=lambda each: each.name,
)
def test_f35_a_real_network_comes_first_and_the_rest_can_be_chosen(unlikely):
    found = ranked([unlikely, adapter("enp3s0", "172.20.1.5")])
    assert found == [Address("172.20.1.5", "enp3s0"), Address(unlikely.ips[1].ip, unlikely.name)]


def test_f35_wifi_comes_before_a_cable_and_loopback_last():
    found = ranked(
        [
            adapter("lo", "127.0.0.1"),
            adapter("wg0", "10.9.0.2"),
            adapter("eth0", "192.168.0.2"),
            adapter("wlan0", "10.0.0.7"),
        ]
    )
    assert [address.adapter for address in found] == ["wlan0", "eth0", "wg0", "lo"]


def test_there_is_always_an_address_and_no_socket_is_opened_to_find_it(monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert addresses()
    assert ranked([]) == [Address("127.0.0.1", "lo")]
