"""The editors' group may see and swap the days' puzzles."""

from django.apps.registry import Apps
from django.db import migrations


def grant(apps: Apps, schema_editor: object) -> None:
    content_types = apps.get_model("contenttypes", "ContentType").objects
    permissions = apps.get_model("auth", "Permission").objects
    content_type, _ = content_types.get_or_create(app_label="learn", model="puzzleday")
    # Django makes its permissions only after the last migration, and then keeps these.
    for action in ("view", "change"):
        permission, _ = permissions.get_or_create(
            content_type=content_type,
            codename=f"{action}_puzzleday",
            defaults={"name": f"Can {action} dagens opgave"},
        )
        for group in apps.get_model("auth", "Group").objects.filter(name="Redaktører"):
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [("learn", "0001_initial"), ("content", "0002_editors_group")]
    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]
