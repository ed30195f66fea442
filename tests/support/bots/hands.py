"""What one bot does with a page: picks a button, follows it through trays, and sends it."""

from urllib.parse import urlsplit

from ..markup import Html, fields_of, offers

MOST_TRAYS = 4
AS_A_PAGE = {"confirm": "ask", "advance": "yes"}


class Hand:
    def __init__(self, night, person):
        self.night, self.person, self.chance = night, person, night.chance
        self.trail = []
        """What was opened and pressed, for the message of a failure."""

    def open(self, address, **query):
        self.trail.append(f"GET {address} {query or ''}")
        response = self.person.get(address, **query)
        while onward := response.get("HX-Redirect"):
            response = self.person.get(onward)
        if response.status_code not in (200, 204):
            self.night.refused(self, response)
            return None
        self.night.shown(self.person, response.text)
        page = Html(response.text)
        others = f'[data-only]:not([data-only="{self.person.member_id}"])'
        for unseen in page.css(f"template, [hidden], [inert], {others}"):
            unseen.remove()
        for blank in page.css(
            "input[required]:not([type=radio]), input[inputmode]:not(#real-dice *)"
        ):
            if not blank.attributes.get("value"):
                numeric = (
                    "inputmode" in blank.attributes or blank.attributes.get("type") == "number"
                )
                blank.attrs["value"] = "1" if numeric else "Zed"
        return page

    def use(self, root, *, eager=False):
        """Presses something. An eager bot prefers what the page suggests."""
        for _ in range(MOST_TRAYS):
            if not (root and (offered := [one for one in offers(root) if not one.is_link])):
                return
            primary = [offer for offer in offered if offer.primary]
            choice = self.chance.choice(primary if primary and eager else offered)
            if choice.fields is not None:
                self.send(choice)
                return
            root, eager = self.varied(self.open(choice.address)), self.chance.random() < 0.6

    def varied(self, tray):
        """The tray with a choice changed, fetched again if it would be."""
        if not tray:
            return None
        if required := tray.css("[type=radio][required]"):
            _choose(tray, self.chance.choice(required))
        choices = tray.css("input[type=radio]:not([disabled]), option:not([disabled])")
        choices += tray.css("input[type=checkbox]:not([disabled]):not([checked])")
        if words := tray.css("[name=word]:not([checked])"):
            choices = words
        elif not choices or self.chance.random() < 0.4:
            return tray
        _choose(tray, self.chance.choice(choices))
        live = tray.css_first('[hx-trigger^="change"]')
        if live and (form := live.css_first(live.attributes.get("hx-include", "form"))):
            return self.open(urlsplit(live.attributes["hx-get"]).path, **fields_of(form))
        return tray

    def send(self, offer, **answers):
        self.trail.append(f"POST {offer.label!r} {offer.address} {offer.fields} {answers or ''}")
        response = self.person.post(offer.address, **offer.fields | AS_A_PAGE | answers)
        if response.status_code == 409 and response.text.startswith("<"):
            self.use(Html(response.text))
        elif response.has_header("X-Unconfirmed"):
            self.send(offer, **answers | {"confirm": "yes"})
        elif response.has_header("X-Overridable"):
            if not answers.get("override") and self.chance.random() < 0.5:
                self.send(offer, **answers | {"override": "yes"})
        elif response.status_code in (200, 204):
            self.night.landed(self.person, response)
        else:
            self.night.refused(self, response)


def _choose(tray, choice):
    if choice.tag == "option":
        mark, select = "selected", choice.parent
        rivals = (select.parent if select.tag == "optgroup" else select).css("option[selected]")
    else:
        mark, name = "checked", choice.attributes.get("name")
        rivals = tray.css(f'[type=radio][name="{name}"][checked]')
    for rival in rivals:
        del rival.attrs[mark]
    choice.attrs[mark] = ""
