"""Helpers for responses that are saved as files."""

import re
from base64 import b64encode

from django.utils.http import content_disposition_header


def attachment(filename: str) -> dict[str, str]:
    """The headers that make a response a download."""
    return {"Content-Disposition": str(content_disposition_header(True, filename))}


def saved_as(name: str, ending: str) -> dict[str, str]:
    """As `attachment`, for a file that is named after something of the user's."""
    return attachment((re.sub(r"\W+", "-", name.lower()).strip("-") or "export") + ending)


def data_url(content: bytes | memoryview, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
