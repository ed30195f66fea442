from rsecampaign.campaigns.live.hub import Connection
from rsecampaign.campaigns.live.rendering import Update


def test_a_slow_reader_holds_only_the_latest_drawing_of_each_region():
    connection = Connection(subscription=None, number=0)
    for number in range(1, 1001):
        connection.offer(Update(number, {"life": f"life {number}", "name": "Joe"}))
    assert connection.take() == Update(1000, {"life": "life 1000", "name": "Joe"})
    connection.offer(Update(1001, {"life": "life 3", "name": "Joe"}))
    assert connection.take() == Update(1001, {"life": "life 3"})


def test_a_card_is_sent_after_an_older_drawing_of_the_party_around_it():
    connection = Connection(subscription=None, number=0)
    for number, regions in enumerate([{"card": "9"}, {"cards": "[9, new]"}, {"card": "8"}], 1):
        connection.offer(Update(number, regions))
    assert list(connection.take().regions.values()) == ["[9, new]", "8"]
