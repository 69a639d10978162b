from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")


def archive(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")


def day_result(request: HttpRequest, day: str) -> HttpResponse:
    return render(request, "base.html")
