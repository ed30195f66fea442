from tests.support.api import demo_client
from tests.support.discord import SECRET, SETTINGS, StandIn
from tests.support.server import WORKERS, eventually, manage


def test_the_real_server_sends_each_roll_once_and_no_tap_waits(demo, tmp_path):
    with StandIn() as discord, demo.copied(tmp_path / "data", *WORKERS, **SETTINGS) as server:
        api = demo_client(server, "referee")
        campaign = f"campaigns/{api.get('campaigns/').json()['items'][0]['id']}/"
        hero = api.get(f"{campaign}characters/").json()["items"][0]["id"]

        def roll(stat):
            api.post(f"{campaign}characters/{hero}/rolls/", json={"stat": stat}).raise_for_status()

        api.put(f"{campaign}discord/", json={"url": discord.url}).raise_for_status()
        discord.answering.clear()
        discord.will_answer(200, {}, X_RateLimit_Remaining=0, X_RateLimit_Reset_After=2)
        roll("will")
        assert eventually(lambda: discord.posts)
        roll("guile")
        manage(server.data_dir, "backup", tmp_path / "backup", **server.settings)
        discord.answering.set()
        server.restart()
        assert eventually(lambda: "Guile" in discord.text)
        assert SECRET not in server.output

        # Both rolls were waiting when the backup was taken.
        server.stop()
        manage(server.data_dir, "restore", tmp_path / "backup", "--overwrite", **server.settings)
        server.start()
        roll("grace")
        assert eventually(lambda: "Grace" in discord.text)
        assert [discord.text.count(stat) for stat in ("Will", "Guile", "Grace")] == [1, 1, 1]
        api.close()
