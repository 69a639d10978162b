"""A stored puzzle keeps the figures of its reasons, and loses the causes that were not measured.

The bank is installed after this, and explains its own puzzles anew. What stays so is from a bank
that the site's owner has mined.
"""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def _figures_alone(facts: dict[str, Any]) -> dict[str, Any]:
    while "evidence" in facts:
        facts = facts["evidence"]
    gain: dict[str, Any] = {"kind": "GAIN"}
    if "figures" not in facts or "stake" not in facts:
        return gain
    if facts["stake"] == "MATCH":
        return gain | {"for_the_match": True, "figures": facts["figures"]}
    return gain | {name: facts[name] for name in ("stake", "seat", "figures") if name in facts}


def keep_the_figures(apps: Apps, _: object) -> None:
    model = apps.get_model("learn", "Puzzle")
    puzzles = list(model.objects.all())
    for puzzle in puzzles:
        rivals = puzzle.record["rivals"]
        puzzle.record["rivals"] = [
            [card, cost, _figures_alone(facts)] for card, cost, facts in rivals
        ]
    model.objects.bulk_update(puzzles, ["record"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("learn", "0002_editors_may_swap_puzzles")]
    operations = [migrations.RunPython(keep_the_figures)]
