from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse


def match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    raise Http404


def round(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    raise Http404
