import logging


class HideTokens(logging.Filter):
    """Django logs a failed request with its address, which may be a secret link."""

    def filter(self, record: logging.LogRecord) -> bool:
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        if match and (token := match.kwargs.get("token")):
            record.msg, record.args = record.getMessage().replace(token, "TOKEN"), ()
        return True
