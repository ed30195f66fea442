import re
from html import unescape


def text_of(page):
    """The words in a page's main part, as one line."""
    main = re.search(r"<main.*</main>", page, re.DOTALL)[0]
    main = re.sub(r"<(noscript|svg).*?</\1>", "", main, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", main)).split())
