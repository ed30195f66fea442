from html.parser import HTMLParser

from rsecampaign.campaigns.texts import version_of
from tests.support.streams import Stream

BLANK = version_of("")


def tags_of(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


class Plot:
    def __init__(self, table):
        self.table, rae = table, table.referee
        table.referee.taps("start-session", 1)
        self.lil = table.write_page(
            "Lil", text="Knows [[zqx-villain|a stranger]].", secret="zqx-face [[Ceres]]"
        )
        self.villain = table.write_page("zqx-villain", hidden=True, text="[[Lil]] zqx-text")
        self.place = table.write_page("Ceres", "place")
        self.serial = table.write_page("Mutiny", "serial")
        later = table.write_page("zqx-serial", "serial", hidden=True)
        table.write_page("zqx-handout", "handout", hidden=True)
        gone = table.write_page("zqx-deleted", "faction", hidden=True)
        rae.taps("set-page-deleted", gone, on="yes")
        attack = {"0-name": "zqx-claw", "0-ranks": 1, "0-multiplier": 1, "0-tag": "melee"}
        rae.taps("set_figures", self.lil, kind="human", life=9, stat=2, edge=0, **attack)
        both = [self.villain.pk, self.lil.pk]
        rae.taps("set-plan", self.serial, opens_with=1, villain=self.villain.pk, featuring=both)
        rae.taps("set-plan", later, opens_with=1, villain=self.lil.pk)
        rae.taps("add-loose-end", self.serial, text="zqx-end [[Lil]]", hidden="yes")
        rae.taps("add-loose-end", self.serial, text="Who is [[zqx-villain|he]]?", hidden="no")
        rae.taps("add-loose-end", later, text="zqx-later", hidden="no")
        rae.taps("save-recap", 1, "secret", text="zqx-plans [[Lil]]", version=BLANK)
        rae.taps("save-recap", 2, "title", text="zqx-title", version=BLANK)
        rae.taps("save-recap", 2, "text", text="zqx-next [[Lil]]", version=BLANK)
        table.bob.taps("save-note", 1, text="zqx-note [[Lil]]", version=BLANK)
        table.bob.taps("save-text", table.sam, "notes", text="zqx-sheet [[Lil]]", version=BLANK)

    def everything_sent_to(self, person):
        routes = [("story",), ("cast",), ("handouts",), ("glance",), ("sessions",), ("log",)]
        routes += [("session", 1), *(("page", p) for p in (self.lil, self.place, self.serial))]
        pages = [person.reads(*route) + Stream(person, *route).read() for route in routes]
        return "".join([*pages, person.reads("search", q="i"), person.reads("search", q="e")])

    def finds(self, person, words="zqx"):
        sections = person.get("search", q=words).context["sections"]
        return [find.passage for section in sections for find in section.shown]


def retype(person, route, *args, was, now):
    """Save a text as it is edited from each of its states to the next."""
    for text in [now] if isinstance(now, str) else now:
        person.taps(route, *args, text=text, version=version_of(was))
        was = text
