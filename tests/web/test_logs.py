import logging
from io import StringIO


def test_a_secret_link_is_kept_out_of_the_servers_log(table, monkeypatch):
    token = table.campaign.invitation.token
    monkeypatch.setattr("rsecampaign.campaigns.views.joining.NameForm", None)
    table.visitor.client.raise_request_exception = False
    [console] = [one for one in logging.getLogger().handlers if one.name == "console"]
    monkeypatch.setattr(console, "stream", log := StringIO())
    assert table.visitor.get("join", token).status_code == 500
    assert ("/join/TOKEN/" in log.getvalue(), token in log.getvalue()) == (True, False)
