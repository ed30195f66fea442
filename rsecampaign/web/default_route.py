"""Which adapter holds this machine's default route, from the system's routing table.

Asking a socket which way it would send would name a VPN's adapter, which phones cannot reach.
"""

import re
import subprocess
import sys
from pathlib import Path


def default_route() -> str | None:
    """The adapter's name or, on Windows, its address."""
    try:
        return adapter_in(_routing_table())
    except (OSError, subprocess.SubprocessError):
        return None


def adapter_in(table: str) -> str | None:
    patterns = (
        r"^(?P<adapter>\S+)\t0{8}(\t\w+){4}\t(?P<metric>\d+)\t0{8}",  # Linux
        r"^( +0\.0\.0\.0){2} +\S+ +(?P<adapter>[\d.]{7,}) +(?P<metric>\d+)\s*$",  # Windows
        r"^ *interface: (?P<adapter>\S+)(?P<metric>)",  # macOS and the BSDs
    )
    routes = [route for one in patterns for route in re.finditer(one, table, re.MULTILINE)]
    return min(routes, key=lambda route: int(route["metric"] or 0))["adapter"] if routes else None


def _routing_table() -> str:
    system = sys.platform
    if system == "linux":
        return Path("/proc/net/route").read_text()
    command = "route print -4" if system == "win32" else "/sbin/route -n get default"
    return subprocess.run(command.split(), capture_output=True, timeout=5).stdout.decode("latin-1")
