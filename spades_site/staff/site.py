"""The admin itself. What it does for every form is here."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from spades_site.staff import lockout, saving, unsaved


class StaffSite(AdminSite):
    site_header = site_title = "Spades-redaktionen"
    index_title = "Hvad vil du arbejde med?"
    index_template = "admin/staff/index.html"
    login_template = "admin/staff/login.html"

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        guarded: Callable[..., HttpResponse] = super().admin_view(saving.once(view), cacheable)

        @wraps(guarded)
        def keeping_the_text(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if unsaved.is_save(request) and not self.has_permission(request):
                return unsaved.login_page(request, self.each_context(request))
            return guarded(request, *args, **kwargs)

        return keeping_the_text

    @method_decorator(never_cache)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST":
            return super().login(request, extra_context)
        carried = request.POST.get("unsaved", "")
        with lockout.one_try_at_a_time(request.POST.get("username", "")):
            response = super().login(request, {**(extra_context or {}), "unsaved": carried})
        if response.status_code == 302 and (form := unsaved.unpacked(carried)):
            return unsaved.page(request, "Du er logget ind igen.", form=form)
        return response
