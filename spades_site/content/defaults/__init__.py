"""The texts that come with the site, and how an upgrade brings them to a site that is running.

Each TOML file here holds one model's texts, by a key that must never change. To revise a text, or
to add one, edit the file: `install` runs after every `migrate`.
"""

import tomllib
from pathlib import Path
from typing import Any

from django.db import transaction

from spades_site.content import queries, services
from spades_site.content.models import DefaultText, Entry, Question, RelatedGame, Section

FOLDER = Path(__file__).parent
# By model, the field that tells whether an editor has already made such an entry.
IDENTITY: dict[type[Entry], str] = {Section: "slug", Question: "question", RelatedGame: "name"}
# A new entry gets these, and from then on they are the editors'. The other fields are its wording.
PLACEMENT = ("slug", "on_front")


def install() -> None:
    """Adds each new default once, and revises the entries that are still an earlier default."""
    for model in IDENTITY:
        for key, values in read(model).items():
            _install(model, key, values)


def read(model: type[Entry]) -> dict[str, dict[str, Any]]:
    texts = tomllib.loads((FOLDER / f"{model._meta.model_name}.toml").read_text("utf-8"))
    return {
        key: {name: v.strip() if isinstance(v, str) else v for name, v in values.items()}
        for key, values in texts.items()
    }


@transaction.atomic
def _install(model: type[Entry], key: str, values: dict[str, Any]) -> None:
    wording = {name: value for name, value in values.items() if name not in PLACEMENT}
    default, new = DefaultText.objects.select_for_update().get_or_create(
        kind=model.__name__, key=key
    )
    # Only a change of the default acts, so a wording that an editor restored outlasts a restart.
    if default.wordings[-1:] == [wording]:
        return
    identity = IDENTITY[model]
    if new and not model.objects.filter(**{identity: values[identity]}).exists():
        model.objects.create(**values, position=queries.next_position(model), published=True)
    for earlier in default.wordings:
        for entry in model.objects.select_for_update().filter(**earlier):
            for name, text in wording.items():
                setattr(entry, name, text)
            services.save(entry, None)
    default.wordings.append(wording)
    default.save()
