"""The one form in which staff say who runs the site."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.common.editing import CarefulAdmin
from spades_site.privacy.models import Operator


@admin.register(Operator)
class OperatorAdmin(CarefulAdmin):
    fields = ["name", "contact"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect("admin:privacy_operator_change", 1)

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Operator:
        return Operator.objects.first() or Operator()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
