"""Answers 400 to a selected row whose key is malformed, on which Django's admin would crash."""

from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class SelectionsMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *_: Any) -> None:
        if model_admin := getattr(view, "model_admin", None):
            for key in request.POST.getlist(ACTION_CHECKBOX_NAME):
                try:
                    model_admin.opts.pk.clean(key, None)
                except ValidationError:
                    raise BadRequest("A selected row has a malformed key") from None
