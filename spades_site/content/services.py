"""Saves and deletes texts. Each leaves a version, so that nothing an editor does is final."""

from django.contrib.auth.models import User
from django.db import transaction

from spades_site.content import history
from spades_site.content.models import Entry, Version


@transaction.atomic
def save(entry: Entry, editor: User | None) -> None:
    """Saves the entry and keeps a version. With no editor, an upgrade is revising a default."""
    # A text that came with the site has no version until somebody first changes it.
    if stored := type(entry).objects.filter(pk=entry.pk).first():
        _keep(stored, None)
    entry.save()
    _keep(entry, editor)


@transaction.atomic
def delete(entry: Entry) -> None:
    _keep(entry, None)
    entry.delete()


def _keep(entry: Entry, editor: User | None) -> None:
    values = history.values_of(entry)
    latest = history.versions(type(entry)).filter(entry_id=entry.pk).first()
    if latest is None or latest.values != values:
        Version.objects.create(
            kind=type(entry).__name__,
            entry_id=entry.pk,
            title=str(entry),
            values=values,
            saved_at=entry.changed_at,
            saved_by=editor,
        )
