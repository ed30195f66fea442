"""Network addresses: the client's, and those by which other devices can reach this server."""

import os
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

LAN_URL_VARIABLE = "RSE_LAN_URL"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "tun", "utun")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its Wi-Fi first."""
    found = [
        (adapter.nice_name.startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def client_network(request: HttpRequest) -> str:
    """The client's IP address or, for IPv6, its /64, since one household has all of that."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def shared_origin(request: HttpRequest) -> str:
    """The origin for links that others will open: a LAN address in place of localhost."""
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return (is_local(origin) and os.environ.get(LAN_URL_VARIABLE)) or origin
