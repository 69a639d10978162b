"""The sprites that pages inline, and the icons that browsers and link previews fetch."""

import gzip
import re
import struct
from collections import Counter
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
ICONS = ROOT / "static" / "icons"
SOURCES = {
    name: (ROOT / "templates" / "art" / f"{name}.svg").read_text(encoding="utf-8")
    for name in ("deck", "faces", "icons")
}
SPRITES = {name: ElementTree.fromstring(source) for name, source in SOURCES.items()}
NAMED = [node for sprite in SPRITES.values() for node in sprite.iter() if node.get("id")]
BY_ID = {node.get("id"): node for node in NAMED}
SUITS = range(4)
RANKS = range(2, 15)
CORNERS = 2
# The jack's staff and the queen's flower end in the suit's sign, in both halves of the card.
PIPS_ABOVE_TEN = {11: 2, 12: 2, 13: 0, 14: 1}

each_sprite = pytest.mark.parametrize("name", SOURCES)


def drawn(node):
    """How many times each named part is drawn, with references followed."""
    parts = Counter()
    for part in node.iter():
        if part.get("id"):
            parts[part.get("id")] += 1
        if part.tag == "use":
            parts += drawn(BY_ID[part.get("href").removeprefix("#")])
    return parts


def starting_with(prefix, parts):
    return {name: count for name, count in parts.items() if name.startswith(prefix)}


@pytest.mark.parametrize("suit", SUITS)
def test_each_card_shows_its_own_index_and_pips(suit):
    for rank in RANKS:
        parts = drawn(BY_ID[f"kort-{suit}-{rank}"])
        pips = PIPS_ABOVE_TEN.get(rank, rank)
        assert starting_with("tal-", parts) == {f"tal-{rank}": CORNERS}
        assert starting_with("kuloer-", parts) == {f"kuloer-{suit}": CORNERS + pips}, rank


def test_the_deck_is_52_cards_and_a_back_of_one_size():
    cards = starting_with("kort-", BY_ID)
    assert set(cards) == {"kort-bag"} | {f"kort-{s}-{r}" for s in SUITS for r in RANKS}
    assert {(card.tag, card.get("viewBox")) for card in cards.values()} == {
        ("symbol", "0 0 100 140")
    }


def test_the_page_chooses_the_colour_of_signs_and_indices():
    signs = [BY_ID[f"kuloer-{suit}"].find("path") for suit in SUITS]
    for shape in signs + [BY_ID[f"tal-{rank}"] for rank in RANKS]:
        assert {shape.get("fill"), shape.get("stroke")} - {None, "none"} == {"currentColor"}


def test_each_seat_has_a_face():
    assert set(starting_with("ansigt-", BY_ID)) == {f"ansigt-{seat}" for seat in range(5)}


def test_icons_share_a_grid_and_take_the_colour_of_the_text():
    for icon in SPRITES["icons"]:
        paints = {node.get(paint) for node in icon.iter() for paint in ("fill", "stroke")}
        assert icon.get("viewBox") == "0 0 24 24"
        assert paints - {None, "none"} == {"currentColor"}, icon.get("id")


def test_ids_are_unique_across_the_sprites():
    assert len(BY_ID) == len(NAMED)


@each_sprite
def test_references_resolve_within_the_sprite(name):
    own = {f"#{node.get('id')}" for node in SPRITES[name].iter() if node.get("id")}
    assert {use.get("href") for use in SPRITES[name].iter("use")} <= own


@each_sprite
def test_a_sprite_can_be_inlined_under_a_strict_policy(name):
    sprite = SPRITES[name]
    assert (sprite.get("class"), sprite.get("aria-hidden")) == ("sprite", "true")
    for node in sprite.iter():
        assert node.tag in {
            "svg",
            "defs",
            "symbol",
            "g",
            "use",
            "path",
            "rect",
            "circle",
            "ellipse",
        }
        assert not [key for key in node.attrib if key == "style" or key.startswith("on")]
    assert "{" not in SOURCES[name]


@each_sprite
def test_no_path_reads_as_a_card_code(name):
    """Pages are searched for the codes of hidden cards, and `H9` is also a path command."""
    assert not re.findall(r"[CDHS][2-9TJQKA]", SOURCES[name])


@pytest.mark.parametrize(("name", "limit"), [("deck", 7000), ("faces", 2500), ("icons", 1500)])
def test_a_sprite_is_small_when_gzipped(name, limit):
    assert len(gzip.compress(SOURCES[name].encode())) <= limit


@pytest.mark.parametrize(
    ("name", "size", "kilobytes"),
    [
        ("apple-touch-icon.png", (180, 180), 5),
        ("icon-192.png", (192, 192), 5),
        ("icon-512.png", (512, 512), 10),
        ("icon-maskable-512.png", (512, 512), 10),
        ("share.png", (1200, 630), 60),
    ],
)
def test_a_picture_has_its_size(name, size, kilobytes):
    picture = (ICONS / name).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack_from(">II", picture, 16) == size
    assert len(picture) <= kilobytes * 1000


def test_the_favicon_comes_as_a_drawing_and_in_three_sizes():
    drawing = ElementTree.parse(ICONS / "favicon.svg").getroot()
    assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
    icon = (ICONS / "favicon.ico").read_bytes()
    (count,) = struct.unpack_from("<H", icon, 4)
    sizes = {struct.unpack_from("BB", icon, 6 + 16 * entry) for entry in range(count)}
    assert sizes == {(16, 16), (32, 32), (48, 48)}


# Machado, Oliveira and Fernandes (2009): linear RGB as it is seen with no green-sensitive cones.
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])  # of white


def test_the_four_colours_are_four_under_deuteranopia():
    def seen(colour):
        linear = (np.frombuffer(bytes.fromhex(colour), np.uint8) / 255) ** 2.2
        x, y, z = np.cbrt(TO_XYZ @ (DEUTERANOPIA @ linear).clip(0, 1))
        return np.array([116 * y, 500 * (x - y), 200 * (y - z)])

    styles = (Path(__file__).parents[1] / "static" / "css" / "site.css").read_text("utf-8")
    colours = dict(re.findall(r"\.suit-(\d) \{ color: #(\w{6})", styles))
    assert len(colours) == 4
    for one, other in combinations(colours.values(), 2):
        assert np.linalg.norm(seen(one) - seen(other)) > 30, (one, other)
