from rsecampaign.campaigns.live.drawing import Update
from rsecampaign.campaigns.live.hub import Watcher


def test_a_slow_reader_holds_only_the_latest_drawing_of_each_region():
    watcher = Watcher(watch=None, number=0)
    for number in range(1, 1001):
        watcher.offer(Update(number, {"life": f"life {number}", "name": "Joe"}))
    assert watcher.take() == (1000, {"life": "life 1000", "name": "Joe"})
    watcher.offer(Update(1001, {"life": "life 3", "name": "Joe"}))
    assert watcher.take() == (1001, {"life": "life 3"})
