"""Network addresses: the client's, and those by which other devices can reach this server."""

import os
import re
from ipaddress import IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from .default_route import default_route

LAN_URL_VARIABLE = "RSE_LAN_URL"
OTHER_LAN_URLS_VARIABLE = "RSE_OTHER_LAN_URLS"
# Parts of adapters' names, on Linux, macOS and Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|wg)|virtual|tailscale", re.IGNORECASE
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses: the default route's, then the likeliest to be its Wi-Fi."""
    routed = default_route()
    found = [
        (
            routed not in (adapter.name, ip.ip),
            bool(_VIRTUAL_ADAPTER.search(adapter.nice_name)),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def share_lan_urls(urls: list[str]) -> None:
    """Record where phones can reach the server, in the environment, which workers inherit."""
    os.environ[LAN_URL_VARIABLE], os.environ[OTHER_LAN_URLS_VARIABLE] = urls[0], " ".join(urls[1:])


def other_links(link: str) -> dict[str, str]:
    """The same link at each of this machine's other addresses, by address."""
    names = (LAN_URL_VARIABLE, OTHER_LAN_URLS_VARIABLE)
    origins = [urlsplit(url) for name in names for url in os.environ.get(name, "").split()]
    parts = urlsplit(link)
    if parts.netloc not in (origin.netloc for origin in origins):
        return {}
    return {
        str(origin.hostname): parts._replace(netloc=origin.netloc).geturl()
        for origin in origins
        if origin.netloc != parts.netloc
    }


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
