"""Reads a page as a browser would: the forms that tap, the buttons that open trays, the words."""

from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser as Html


class Offer(NamedTuple):
    """One button. With no `fields`, it opens a tray or a page."""

    label: str
    address: str
    fields: dict | None
    primary: bool


def words(node):
    return " ".join(node.text(separator=" ").split())


def fields_of(form):
    """What a form sends if it is left as it came."""
    fields = {}
    for one in form.css("input[name]:not([disabled]), textarea[name], select[name]"):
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


def _form_of(button):
    node = button.parent
    while node and node.tag != "form":
        node = node.parent
    return node


def offers(root):
    for button in root.css("button:not([disabled]), a.button"):
        attributes, form = button.attributes, _form_of(button)
        label = words(button.css_first("span") or button) or attributes.get("aria-label")
        primary = "primary" in (attributes.get("class") or "").split()
        if address := attributes.get("hx-get") or attributes.get("href"):
            yield Offer(label, address, None, primary)
        elif form and "data-tap" in form.attributes and attributes.get("type") != "button":
            fields = fields_of(form)
            if "name" in attributes:
                fields.setdefault(attributes["name"], []).append(attributes.get("value") or "")
            address = attributes.get("formaction") or form.attributes["action"]
            yield Offer(label, address, fields, primary)


def prompts_in(page):
    return Html(page).css_first("#summons")
