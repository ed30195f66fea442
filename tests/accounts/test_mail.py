"""Mail through real SMTP servers on loopback."""

import importlib.util
import re
import ssl
from contextlib import ExitStack
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from rsecampaign.accounts import mail
from rsecampaign.accounts.models import User
from tests.support.accounts import SECRET, signs_in
from tests.support.certificates import self_signed
from tests.support.server import free_port
from tests.support.table import Person

# aiosmtpd warns of its own deprecated attribute, and cannot tell that implicit TLS is TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
ADDRESS = "ann@example.org"
# The second is loopback too, but the settings take it for another machine.
HERE, ELSEWHERE = "127.0.0.1", "127.0.0.2"


class Mailbox:
    def __init__(self):
        self.links = []

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos != [ADDRESS]:
            return "550 No such mailbox"
        assert session.authenticated
        assert server.transport.get_extra_info("ssl_object")
        body = message_from_bytes(envelope.content, policy=policy.default).get_content()
        self.links.append(re.search(r"/(account|reset)/\S+", body)[0])
        return "250 OK"


def check_password(server, session, envelope, mechanism, given):
    right = (given.login, given.password) == (b"games", b"p@ss/word")
    return AuthResult(success=right, handled=False)


def fresh_settings():
    spec = importlib.util.find_spec("rsecampaign.settings")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def use_mail_url(settings, monkeypatch):
    def use(url):
        monkeypatch.setenv("RSE_PUBLIC_URL", "https://games.example.org")
        monkeypatch.setenv("RSE_MAIL_URL", url)
        for name, value in vars(fresh_settings()).items():
            if name.startswith("EMAIL_"):
                setattr(settings, name, value)

    return use


@pytest.fixture
def post_office(use_mail_url, monkeypatch, tmp_path):
    """Starts a mail server that demands TLS and a sign-in, and points the settings at it."""

    def start(speaks, host=HERE, *, scheme=None, password="p%40ss%2Fword", trusted=True):
        certificate, key = self_signed(tmp_path, host)
        if trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(certificate, key)
        options = {"tls_context": tls, "require_starttls": True}
        if speaks == "smtps":
            options = {"ssl_context": tls, "auth_require_tls": False}
        server = Controller(
            Mailbox(),
            host,
            free_port(),
            authenticator=check_password,
            auth_required=True,
            **options,
        )
        server.start()
        running.callback(server.stop)
        use_mail_url(f"{scheme or speaks}://games:{password}@{host}:{server.port}")
        return server.handler

    with ExitStack() as running:
        yield start


@pytest.fixture
def ann(db):
    ann = Person("Ann")
    ann.taps("account", username="ann", password=SECRET)
    return ann


@pytest.mark.parametrize(("speaks", "host"), [("smtp", HERE), ("smtp", ELSEWHERE), ("smtps", HERE)])
def test_an_address_is_confirmed_and_a_password_reset(ann, post_office, speaks, host):
    mailbox = post_office(speaks, host)
    ann.taps("account-email", email=ADDRESS, current=SECRET)
    ann.taps(mailbox.links[0])
    Person().taps("forgotten", email=ADDRESS)
    mail.outbox.submit(int).result()
    Person().taps(mailbox.links[1], username="ann", password="another long one")
    assert signs_in("ann", "another long one")


@pytest.mark.parametrize(
    ("speaks", "options", "address", "cause"),
    [
        ("smtp", {}, "nobody@example.org", "No such mailbox"),
        ("smtp", {"password": "wrong"}, ADDRESS, "credentials invalid"),
        ("smtp", {"host": ELSEWHERE, "trusted": False}, ADDRESS, "certificate verify failed"),
        ("smtps", {"scheme": "smtp"}, ADDRESS, "needs smtps://"),
        ("smtp", {"scheme": "smtps"}, ADDRESS, "needs smtp://"),
    ],
)
def test_a_refused_message_is_told_to_the_person_and_its_cause_is_logged(
    ann, post_office, settings, caplog, speaks, options, address, cause
):
    mailbox = post_office(speaks, **options)
    if cause == "needs smtps://":
        settings.EMAIL_TIMEOUT = 0.3
    page = ann.taps("account-email", email=address, current=SECRET).text
    assert ("nothing was sent" in page, address in page, cause in caplog.text) == (True,) * 3
    assert "on its way" not in ann.reads("account")
    assert (mailbox.links, User.objects.get().email) == ([], "")


@pytest.mark.parametrize(("scheme", "warns"), [("smtp", True), ("smtps", False)])
def test_port_465_without_smtps_is_named_at_the_start(use_mail_url, caplog, scheme, warns):
    use_mail_url(f"{scheme}://mail.example.org:465")
    mail.warn_of_wrong_port()
    assert ("needs smtps://" in caplog.text) == warns
