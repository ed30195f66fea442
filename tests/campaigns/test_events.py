import gzip
import json
import random
import zlib

import pytest

from rsecampaign.campaigns.live.events import Gzip, Secret, event
from rsecampaign.campaigns.live.rendering import Update
from rsecampaign.web.templatetags.components import qr_code

TOKEN = "k7mqp-x3rtw-9hbnc"


def words(seed, number):
    chance = random.Random(seed)
    return " ".join(f"{chance.getrandbits(24):x}é" for _ in range(number))


def sizes(*events):
    stream = Gzip()
    return [len(stream.compress(event(Update(1, dict(enumerate(one)))))) for one in events]


def test_each_event_can_be_read_as_soon_as_it_is_sent_and_the_whole_is_a_gzip_file():
    chance, stream, reader, wire = random.Random(1936), Gzip(), zlib.decompressobj(31), b""
    parts = [words(n, n**4) for n in range(11)]
    parts += [f'<img src="/tv/{TOKEN}/3/">', qr_code(TOKEN), "\0" * 50, "\n\ndata: {}"]
    for number in range(150):
        regions = ["".join(chance.sample(parts, 3)) for _ in range(chance.choice([0, 0, 1, 4]))]
        packed = stream.compress(event(Update(number, dict(enumerate(regions)))))
        line = reader.decompress(packed)
        assert (line[:6], line.count(b"\n")) == (b"data: ", 2)
        assert json.loads(line[6:]) == {"number": number, "regions": regions}
        wire += packed
    assert gzip.decompress(wire + stream.finish()).count(b"\n\n") == 150


def test_a_stream_that_ends_before_its_first_event_is_an_empty_file():
    assert gzip.decompress(Gzip().finish()) == b""


def test_what_was_sent_before_costs_almost_nothing_again():
    feed = words(1, 1000)
    first, _, second = sizes([feed], [], [f"A new line. {feed}"])
    assert second < first / 20


@pytest.mark.parametrize(
    "link", ["/tv/{}/7/", "http://table.test/join/{}/", "/reset/4/{}/", "/story/{}/"]
)
def test_the_size_of_an_event_does_not_tell_a_right_guess_at_a_token_from_a_wrong_one(link):
    guess = f"{words(1, 50)} Is it {TOKEN}?"
    right, wrong = (f'<a href="{link.format(one)}">{guess}</a>' for one in (TOKEN, TOKEN[::-1]))
    assert sizes([right], [guess]) == sizes([wrong], [guess])


def test_a_link_to_a_story_page_is_not_taken_for_a_secret():
    assert Secret not in map(type, event(Update(1, {"page": '<a href="/campaigns/1/story/5/">'})))


def test_a_qr_code_is_not_compressed():
    code = qr_code(f"http://table.test/join/{TOKEN}/")
    assert min(sizes([code], [code])) > len(code) - 100
