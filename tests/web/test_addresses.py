import pytest
from ifaddr import IP, Adapter

from rsecampaign.web import addresses
from rsecampaign.web.default_route import adapter_in

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0101000A\t0003\t0\t0\t1000\t00000000\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
vboxnet0\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """   route to: default
destination: default
    gateway: 10.0.0.1
  interface: en0
      flags: <UP,GATEWAY,DONE,STATIC,PRCLONING,GLOBAL>
"""
WINDOWS = """Active Routes:\r
Network Destination        Netmask          Gateway       Interface  Metric\r
          0.0.0.0          0.0.0.0         10.0.1.1        10.0.1.9    281\r
          0.0.0.0          0.0.0.0         10.0.0.1       10.0.0.23     35\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1     25\r
Persistent Routes:\r
          0.0.0.0          0.0.0.0         10.0.1.1       1\r
"""
VIRTUAL = {
    "vboxnet0": "192.168.56.1",
    "bridge100": "192.168.64.1",
    "tailscale0": "100.64.0.7",
    "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
}


@pytest.mark.parametrize(
    ("table", "adapter"), [(LINUX, "wlan0"), (MACOS, "en0"), (WINDOWS, "10.0.0.23"), ("", None)]
)
def test_each_systems_routing_table_gives_its_default_route(table, adapter):
    assert adapter_in(table) == adapter


@pytest.mark.parametrize(
    ("route", "first"), [("wlan0", "10.0.0.23"), ("10.0.0.23", "10.0.0.23"), (None, "192.168.7.2")]
)
def test_the_default_route_comes_first_and_virtual_adapters_last(monkeypatch, route, first):
    held = VIRTUAL | {"lo": "127.0.0.1", "eth0": "192.168.7.2", "wlan0": "10.0.0.23"}
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in held.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_route", lambda: route)
    found = addresses.lan_addresses()
    assert (found[0], set(found[2:])) == (first, set(VIRTUAL.values()))


def test_an_invitation_offers_the_other_addresses(table, monkeypatch):
    table.referee.client.defaults["HTTP_HOST"] = "localhost:8000"
    monkeypatch.setenv("RSE_LAN_URL", "http://wifi.test:8000")
    assert "Phones cannot open it?" not in table.referee.reads("people")
    monkeypatch.setenv("RSE_OTHER_LAN_URLS", "http://cable.test:8000")
    page = table.referee.reads("people")
    assert page.index("http://wifi.test:8000/join/") < page.index("http://cable.test:8000/join/")
    assert page.count('class="qr"') == 2
