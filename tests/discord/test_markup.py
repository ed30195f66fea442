import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.discord import markup
from rsecampaign.rules.words import one_line

GAP = "\N{ZERO WIDTH SPACE}"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        (
            "Joe (Dicey): 3 left, at 19:30. Half-way #2",
            "Joe (Dicey): 3 left, at 19:30. Half-way #2",
        ),
        ("@everyone @here", f"@{GAP}everyone @{GAP}here"),
        ("<@&1> <#2> <t:3:F>", rf"\<@{GAP}&1\> \<#{GAP}2\> \<t\:3\:F\>"),
        ("**a** _b_ ~~c~~ `d` ||e|| \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\| \\"),
        ("[a](https://x.example)", rf"\[a\](https\:/{GAP}/x.example)"),
        ("Discord.gg/abc :smile:", rf"Discord.{GAP}gg/abc \:smile:"),
        ("  # a\n> b", r"\# a \> b"),
        ("-# small", r"\-# small"),
        ("1. first", r"1\. first"),
        ("1936. A year", r"1936\. A year"),
    ],
)
def test_what_is_typed_stays_text(typed, sent):
    assert markup.escaped(typed) == sent


@given(st.text("*\\@<#:/ a🚀\n", min_size=1, max_size=6), st.integers(1, 900))
def test_any_text_arrives_whole_in_messages_that_discord_takes(piece, times):
    sent = markup.messages(markup.plain(piece * times, "📖 **{}**"))
    assert all(0 < markup.size(message) <= 2000 for message in sent)
    inner = "".join(line[4:-2] for message in sent for line in message.split("\n"))
    read = re.sub(r"\\(.)", r"\1", inner.replace(GAP, ""))
    assert read.replace(" ", "") == one_line(piece * times).replace(" ", "")


def test_a_roll_shows_its_dice_by_kind_with_the_successes_in_bold():
    faces = [("stat", 4, 6, ""), ("stat", 4, 1, ""), ("gold-coin", 4, 5, "heads"), ("d8", 1, 7, "")]
    dice = [{"kind": k, "target": t, "face": f, "hit": f >= t, "mark": m} for k, t, f, m in faces]
    roll = {"dice": dice, "caption": "*Thug*", "outcome": "2 successes"}
    assert markup.roll_lines(roll) == [
        r"> \*Thug\*: stat **6** 1 · gold coin **heads** · d8 7 → **2 successes**"
    ]
    assert markup.roll_lines(roll | {"dice": dice * 200}) == [r"> \*Thug\* 2 successes"]
