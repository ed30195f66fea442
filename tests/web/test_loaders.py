import pytest
from django.template import Context, Engine
from django.template.loader import get_template

from rsecampaign.web.loaders import compact

LIST = """\
{# A comment. #}
<ul>
  {% for name in names %}
    <li
      class="name"
      {% if forloop.first %}id="first"{% endif %}
    >
      {% if forloop.first %}
        <b>Captain</b>
      {% endif %}
      {{ name }}
    </li>
  {% endfor %}
</ul>
"""


def render(folder, name, source, *, debug=False):
    (folder / name).write_text(source)
    engine = Engine(dirs=[folder], loaders=["rsecampaign.web.loaders.CompactLoader"], debug=debug)
    return engine.get_template(name).render(Context({"names": ["Ann\n  Lee"]}))


def test_layout_is_dropped_but_values_keep_theirs(tmp_path):
    assert render(tmp_path, "list.html", LIST) == (
        '<ul><li class="name" id="first"><b>Captain</b> Ann\n  Lee</li> </ul> '
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<b>one</b>\n\n  <i>two</i>", "<b>one</b> <i>two</i>"),
        ("<span>\n  one\n</span>", "<span> one </span>"),
        ("{% if a %}one{% endif %}\ntwo", "{% if a %}one{% endif %} two"),
        ("{% partial one %}\ntwo", "{% partial one %} two"),
        (
            "<p{% if a > 1 %} hidden{% endif %}>\n  one\n</p>",
            "<p{% if a > 1 %} hidden{% endif %}>one</p>",
        ),
    ],
)
def test_only_spaces_that_could_be_drawn_remain(source, expected):
    assert compact(source) == expected


@pytest.mark.parametrize("name", ["pre", "textarea"])
def test_preformatted_text_is_left_alone(name):
    element = f"<{name}>\n  one\n\n  two\n</{name}>"
    assert compact(f"a\n  {element}\n  b") == f"a {element} b"


def test_mail_keeps_its_lines(tmp_path):
    assert render(tmp_path, "mail.txt", "Hello,\n\n  Ann\n") == "Hello,\n\n  Ann\n"


def test_debugging_keeps_line_numbers(tmp_path):
    assert render(tmp_path, "page.html", "<p>\n  one\n</p>", debug=True) == "<p>\n  one\n</p>"


def test_the_site_compacts_and_caches_its_partials():
    notice = get_template("base.html#notice")
    assert "\n" not in notice.render({"message": "Saved"})
    assert get_template("base.html#notice").template is notice.template
