"""Django's SMTP backend, for a mail server on this machine too."""

import smtplib
from typing import Any

from django.core.mail.backends import smtp


class _LoopbackSMTP(smtplib.SMTP):
    """Speaks in the clear, unless the server will take a sign-in only after STARTTLS."""

    def login(self, *args: Any, **options: Any) -> tuple[int, bytes]:
        self.ehlo_or_helo_if_needed()
        if self.has_extn("starttls") and not self.has_extn("auth"):
            # Unverified: nothing leaves the machine, and its certificate will not say "localhost".
            self.starttls()
        return super().login(*args, **options)


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        if self.use_ssl:
            return smtplib.SMTP_SSL
        # The settings ask for TLS of every host but loopback.
        return smtplib.SMTP if self.use_tls else _LoopbackSMTP
