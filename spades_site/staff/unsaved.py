"""An admin form that could not be saved travels on in the answer, so nothing typed is lost."""

from typing import Any, NamedTuple

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from game.views import refusals

SAVE_BUTTONS = {"_save", "_continue", "_addanother"}
TECHNICAL = {"seen", *SAVE_BUTTONS}


class Form(NamedTuple):
    address: str
    fields: list[tuple[str, str]]

    @classmethod
    def of(cls, request: HttpRequest) -> "Form":
        fields = [
            (name, value)
            for name, values in request.POST.lists()
            if name != "csrfmiddlewaretoken" and "password" not in name
            for value in values
        ]
        return cls(request.get_full_path(), fields)

    @property
    def typed(self) -> str:
        """The texts in the form, for the editor to read and copy from."""
        texts = (value for name, value in self.fields if name not in TECHNICAL)
        plain = ("", "on", "True", "False")
        return "\n\n".join(text for text in texts if text not in plain and not text.isdigit())


def is_save(request: HttpRequest) -> bool:
    in_admin = request.resolver_match and request.resolver_match.app_name == "admin"
    return bool(in_admin and request.method == "POST" and SAVE_BUTTONS & request.POST.keys())


def page(
    request: HttpRequest, reason: str, status: int = 200, form: Form | None = None
) -> HttpResponse:
    """Offers to send the form again. It needs no database."""
    context = {"reason": reason, "form": form or Form.of(request)}
    response = render(request, "admin/staff/unsaved.html", context, status=status)
    add_never_cache_headers(response)
    return response


def login_page(request: HttpRequest, admin_context: dict[str, Any]) -> HttpResponse:
    context = {
        **admin_context,
        "title": "Log ind",
        "form": AdminAuthenticationForm(request),
        "app_path": reverse("admin:login"),
        "next": request.get_full_path(),
        "unsaved": signing.dumps(Form.of(request), salt=__name__, compress=True),
    }
    response = render(request, "admin/staff/login.html", context)
    add_never_cache_headers(response)
    return response


def unpacked(carried: str) -> Form | None:
    try:
        return Form(*signing.loads(carried, salt=__name__))
    except signing.BadSignature:
        return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answers a failed CSRF check, and offers to send an admin form again if it came from here."""
    # A login in another tab outdates every open form.
    from_here = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    if from_here and is_save(request):
        return page(request, "Siden var blevet for gammel.", 403)
    if from_here and (form := unpacked(request.POST.get("unsaved", ""))):
        return page(request, "Siden var blevet for gammel.", 403, form)
    return refusals.csrf_failure(request, reason)
