"""A site with its first texts and an editor, and the admin's forms as a browser sends them."""

from importlib import import_module

from django.apps import apps
from django.contrib.auth.models import Group, User
from django.forms.models import model_to_dict
from django.urls import reverse

from spades_site.staff.admin import EDITORS

PASSWORD = "tre-esser-og-en-konge"


def restore_editors_group():
    """A live-server test flushes the database. The default texts come back, but not the group."""
    if not Group.objects.filter(name=EDITORS).exists():
        import_module("spades_site.content.migrations.0002_editors_group").create_group(apps, None)
        import_module("game.learn.migrations.0002_editors_may_swap_puzzles").grant(apps, None)


def make_editor(name="rikke"):
    restore_editors_group()
    editor = User.objects.create_user(name, password=PASSWORD, is_staff=True)
    editor.groups.add(Group.objects.get(name=EDITORS))
    return editor


def admin_url(model, page, *args):
    return reverse(f"admin:content_{model._meta.model_name}_{page}", args=args)


def form_data(entry, **changes):
    values = model_to_dict(entry, exclude=["id"]) | changes
    return {name: value for name, value in values.items() if value is not False}


def edit(client, entry, **changes):
    response = client.post(admin_url(type(entry), "change", entry.pk), form_data(entry, **changes))
    entry.refresh_from_db()
    return response


def errors(response):
    assert response.status_code == 200
    return response.context["adminform"].form.errors.as_text()
