from rsecampaign.campaigns.live.drawing import Update
from rsecampaign.campaigns.live.hub import Watcher


def test_a_slow_reader_holds_only_the_latest_drawing_of_each_region():
    watcher = Watcher(watch=None, number=0)
    for number in range(1, 1001):
        watcher.offer(Update(number, {"life": f"life {number}", "name": "Joe"}))
    assert watcher.take() == Update(1000, {"life": "life 1000", "name": "Joe"})
    watcher.offer(Update(1001, {"life": "life 3", "name": "Joe"}))
    assert watcher.take() == Update(1001, {"life": "life 3"})


def test_a_card_is_sent_after_an_older_drawing_of_the_party_around_it():
    watcher = Watcher(watch=None, number=0)
    for number, regions in enumerate([{"card": "9"}, {"cards": "[9, new]"}, {"card": "8"}], 1):
        watcher.offer(Update(number, regions))
    assert list(watcher.take().regions.values()) == ["[9, new]", "8"]
