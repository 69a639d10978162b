"""The texts that a new site starts with, from the folder first_texts.

A migration runs once, so no upgrade overwrites an edit or brings back a deleted entry. For the
same reason, a change in that folder reaches new sites only.
"""

import re
from pathlib import Path

from django.apps.registry import Apps
from django.db import migrations

TEXTS = Path(__file__).with_name("first_texts")
SECTIONS = ("regler", "saadan-spiller-du", "niveauer", "strategi", "historie")
GAMES_ON_THE_FRONT = 3


def section(slug: str) -> dict[str, str]:
    head, intro, body = (TEXTS / f"{slug}.md").read_text("utf-8").strip().split("\n---\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    return {**fields, "slug": slug, "intro": intro, "body": body}


def headed_texts(name: str) -> list[tuple[str, str]]:
    parts = re.split(r"^# (.+)$", (TEXTS / f"{name}.md").read_text("utf-8"), flags=re.MULTILINE)
    return list(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True))


def create_texts(apps: Apps, schema_editor: object) -> None:
    entries: dict[str, list[dict[str, object]]] = {
        "Section": [{**section(slug)} for slug in SECTIONS],
        "Question": [
            {"question": question, "answer": answer}
            for question, answer in headed_texts("spoergsmaal")
        ],
        "RelatedGame": [
            {"name": name, "description": text, "on_front": place < GAMES_ON_THE_FRONT}
            for place, (name, text) in enumerate(headed_texts("andre-spil"))
        ],
    }
    for model, rows in entries.items():
        for place, fields in enumerate(rows, start=1):
            apps.get_model("content", model).objects.create(
                **fields, position=10 * place, published=True
            )


class Migration(migrations.Migration):
    dependencies = [("content", "0002_editors_group")]
    operations = [migrations.RunPython(create_texts)]
