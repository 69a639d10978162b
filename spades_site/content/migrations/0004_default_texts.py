"""Notes that every site has been given the first texts, whatever its editors did with them since.

Today's defaults are in `spades_site/content/defaults`. The folder first_texts never changes.
"""

from importlib import import_module

from django.apps.registry import Apps
from django.db import migrations, models

QUESTIONS = "gratis bud nul poser spar-ud stik vinde niveauer snyd dagens-kamp gemt venner"
GAMES = "whist spar-dame hjerterfri bridge piratwhist agurk lhombre skat"


def note_first_texts(apps: Apps, schema_editor: object) -> None:
    first = import_module("spades_site.content.migrations.0003_first_texts")
    defaults = apps.get_model("content", "DefaultText").objects
    for slug in first.SECTIONS:
        wording = {name: text for name, text in first.section(slug).items() if name != "slug"}
        defaults.create(kind="Section", key=slug, wordings=[wording])
    for kind, keys, file, fields in (
        ("Question", QUESTIONS, "spoergsmaal", ("question", "answer")),
        ("RelatedGame", GAMES, "andre-spil", ("name", "description")),
    ):
        for key, texts in zip(keys.split(), first.headed_texts(file), strict=True):
            defaults.create(kind=kind, key=key, wordings=[dict(zip(fields, texts, strict=True))])


class Migration(migrations.Migration):
    dependencies = [("content", "0003_first_texts")]
    operations = [
        migrations.CreateModel(
            name="DefaultText",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=30)),
                ("key", models.CharField(max_length=60)),
                ("wordings", models.JSONField(default=list)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "key"), name="one_default_a_key")
                ],
            },
        ),
        migrations.RunPython(note_first_texts, migrations.RunPython.noop),
    ]
