"""A long campaign's story and log, in seeded nonsense, written by bulk inserts."""

import random
from itertools import accumulate, product

from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Entry, GameSession
from rsecampaign.story.models import LooseEnd, Note, Page, Plan, Recap

SYLLABLES = ["ba", "dro", "fen", "gal", "hu", "jor", "ki", "lum", "mar", "nes", "or", "pi", "ros"]
VOCABULARY = ["".join(parts) for parts in product(SYLLABLES, repeat=3)]
random.Random(0).shuffle(VOCABULARY)
# As in real prose, the nth most common word is a nth as common as the first.
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(VOCABULARY) + 1)))
COMMON, RARE, ABSENT = VOCABULARY[0], "zeppelin", "quixotic"
KINDS = ["person", "place", "person", "faction", "handout"]
EPISODES = 5


def write_saga(table, author, *, pages, sessions, entries):
    """The table must have had no session. Its last entry is copied, with other words each time.

    `RARE` is in the first page, the first recap and an early entry. Every tenth page and recap
    links to the first page, and each text to three others.
    """
    campaign, dice, serials = table.campaign, random.Random(1936), sessions // EPISODES
    titles = [f"{VOCABULARY[-n].title()} {VOCABULARY[n].title()}" for n in range(1, pages + 1)]

    def words(count):
        return " ".join(dice.choices(VOCABULARY, cum_weights=WEIGHTS, k=count))

    def prose(place, count):
        linked = dice.sample(titles, 3) + titles[: place % 10 == 0]
        paragraphs = (f"{words(count // len(linked))} [[{title}]]." for title in linked)
        return "\n\n".join(paragraphs) + f" {RARE}" * (place == 0)

    def page(place, title):
        serial = place - (pages - serials)
        kind = "serial" if serial >= 0 else KINDS[place % len(KINDS)]
        number = {"serial": serial * EPISODES + 1, "handout": place * sessions // pages + 1}
        texts = {"tagline": words(6), "text": prose(place, 150), "secret": prose(1, 40)}
        facts = {"session_number": number.get(kind), "hidden": serial < 0 and place % 7 == 6}
        return Page(campaign=campaign, kind=kind, title=title, **texts, **facts)

    written = Page.objects.bulk_create(map(page, range(pages), titles))
    for serial in written[pages - serials :]:
        Plan.objects.create(serial=serial, villain=dice.choice(written[: pages - serials]))
        LooseEnd.objects.bulk_create(
            LooseEnd(serial=serial, text=f"{words(5)} [[{dice.choice(titles)}]]?", tied=tied)
            for tied in (False, False, True)
        )
    last, numbers = table.last, range(1, sessions + 1)
    GameSession.objects.bulk_create(
        GameSession(
            campaign=campaign,
            number=number,
            played_on=timezone.localdate(),
            first_entry=last.number + 1 + (number - 1) * (entries - last.number) // sessions,
            ended_at=None if number == sessions else timezone.now(),
        )
        for number in numbers
    )
    Recap.objects.bulk_create(
        Recap(campaign=campaign, session_number=n, title=words(3), text=prose(n - 1, 250))
        for n in numbers
    )
    Note.objects.bulk_create(
        Note(author=author.member, session_number=n, text=prose(1, 60), shared=n % 2)
        for n in numbers
    )
    same = {f.attname: getattr(last, f.attname) for f in Entry._meta.fields if not f.primary_key}
    Entry.objects.bulk_create(
        (
            Entry(**same | {"number": n, "key": f"saga-{n}", "text": f"{last.text} {words(4)}"})
            for n in range(last.number + 1, entries + 1)
        ),
        batch_size=1000,
    )
    campaign.entries.filter(number=last.number + 1).update(text=f"A {RARE} passes")
    Campaign.objects.filter(pk=campaign.pk).update(last_number=entries)
    return written
