"""The staff's accounts. One short form makes a new editor."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group, Permission, User
from django.http import HttpRequest

from game.common.editing import CarefulAdmin
from spades_site.staff.lookups import PrintableLookups

EDITORS = "Redaktører"
_ACTIONS = {"view": "Må se", "add": "Må tilføje", "change": "Må ændre", "delete": "Må slette"}

apps.get_app_config("auth").verbose_name = "Brugere og adgang"
admin.site.unregister([User, Group])


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    """A choice of permissions, named in Danish. Django stores their names in English."""

    def label_from_instance(self, obj: Permission) -> str:
        model, action = obj.content_type.model_class(), _ACTIONS.get(obj.codename.split("_")[0])
        if model is None or action is None:
            return str(obj)
        return f"{model._meta.app_config.verbose_name}: {action} {model._meta.verbose_name_plural}"


class AccountsAdmin(CarefulAdmin, PrintableLookups):
    def formfield_for_manytomany(self, db_field: Any, request: Any = None, **kwargs: Any) -> Any:
        if db_field.related_model is Permission:
            # Only what has a page in the admin: the other permissions open nothing.
            usable = Permission.objects.select_related("content_type")
            has_page: Any = self.admin_site.is_registered
            shown = [each.pk for each in usable if has_page(each.content_type.model_class())]
            kwargs |= {"form_class": PermissionsField, "queryset": usable.filter(pk__in=shown)}
        return super().formfield_for_manytomany(db_field, request, **kwargs)


@admin.register(Group)
class StaffGroupAdmin(AccountsAdmin, GroupAdmin):
    pass


@admin.register(User)
class StaffAdmin(AccountsAdmin, UserAdmin):  # type: ignore[type-arg]
    add_fieldsets = (
        (None, {"fields": ("username", "password1", "password2", "is_staff", "groups")}),
    )

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"is_staff": True, "groups": list(Group.objects.filter(name=EDITORS))}
