"""Reads a page as a browser would: the forms that tap, the buttons that open trays, the words."""

from typing import NamedTuple
from urllib.parse import urlencode

from selectolax.lexbor import LexborHTMLParser as Html


class Offer(NamedTuple):
    """One button. With no `fields`, it opens a tray or a page."""

    label: str
    address: str
    fields: dict | None
    primary: bool
    is_link: bool = False


def words(node):
    return " ".join(node.text(separator=" ").split())


def fields_of(form):
    """What a form sends if it is left as it came."""
    fields = {}
    enabled = ":is(input, textarea, select)[name]:not([disabled]):not(fieldset[disabled] *)"
    for one in form.css(enabled):
        attributes = one.attributes
        if one.tag == "select":
            chosen = one.css_first("option[selected]") or one.css_first("option")
            value = chosen and chosen.attributes.get("value", chosen.text())
        elif attributes.get("type") in ("checkbox", "radio"):
            value = attributes.get("value", "on") if "checked" in attributes else None
        else:
            value = one.text() if one.tag == "textarea" else attributes.get("value") or ""
        if value is not None:
            fields.setdefault(attributes["name"], []).append(value)
    return fields


def _ancestors(node):
    while node := node.parent:
        yield node


def _form_of(button):
    *_, top = ancestors = list(_ancestors(button))
    if owner := button.attributes.get("form"):
        return top.css_first(f"#{owner}")
    return next((node for node in ancestors if node.tag == "form"), None)


def offers(root):
    for button in root.css("button:not([disabled]):not(fieldset[disabled] *), a.button"):
        attributes, form = button.attributes, _form_of(button)
        label = words(button.css_first("span") or button) or attributes.get("aria-label")
        primary = "primary" in (attributes.get("class") or "").split()
        if address := attributes.get("hx-get") or attributes.get("href"):
            for box in _ancestors(button):
                if box.tag != "-document" and box.attributes.get("hx-include") == "this":
                    address += f"&{urlencode(fields_of(box), doseq=True)}"
            yield Offer(label, address, None, primary, button.tag == "a")
        elif form and "data-tap" in form.attributes and attributes.get("type") != "button":
            fields = fields_of(form)
            if "name" in attributes:
                fields.setdefault(attributes["name"], []).append(attributes.get("value") or "")
            address = attributes.get("formaction") or form.attributes["action"]
            yield Offer(label, address, fields, primary)


def prompts_in(page):
    return Html(page).css_first("#summons")
