"""The editors' group: the texts and the daily seeds, and nothing else."""

from django.apps.registry import Apps
from django.db import migrations

MANAGED = [
    ("content", "section", "hjælpeside"),
    ("content", "question", "spørgsmål"),
    ("content", "relatedgame", "spil"),
    ("game", "dailyseed", "dagens kamp"),
]


def create_group(apps: Apps, schema_editor: object) -> None:
    content_types = apps.get_model("contenttypes", "ContentType").objects
    permissions = apps.get_model("auth", "Permission").objects
    group, _ = apps.get_model("auth", "Group").objects.get_or_create(name="Redaktører")
    # Django makes its permissions only after the last migration, and then keeps these.
    for app, model, name in MANAGED:
        content_type, _ = content_types.get_or_create(app_label=app, model=model)
        for action in ("view", "add", "change", "delete"):
            permission, _ = permissions.get_or_create(
                content_type=content_type,
                codename=f"{action}_{model}",
                defaults={"name": f"Can {action} {name}"},
            )
            group.permissions.add(permission)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("content", "0001_initial"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    operations = [migrations.RunPython(create_group, migrations.RunPython.noop)]
