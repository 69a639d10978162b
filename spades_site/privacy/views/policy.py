from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.friends.models import CLAIMS_LAST
from game.views import preferences, visitor
from spades_site.operations.backups import files
from spades_site.privacy import retention, transfers


@require_safe
def policy(request: HttpRequest) -> HttpResponse:
    """The privacy page. Names and lifetimes come from the code that sets them, so it stays true."""
    context = {
        "player_cookie": visitor.COOKIE,
        "earlier_cookie": visitor.EARLIER_COOKIE,
        "choices_cookie": preferences.COOKIE,
        "form_cookie": settings.CSRF_COOKIE_NAME,
        "cookie_days": visitor.COOKIE_AGE.days,
        "form_cookie_days": settings.CSRF_COOKIE_AGE // (24 * 3600),
        "claim_days": CLAIMS_LAST.days,
        "code_minutes": transfers.LIFETIME_MINUTES,
        "player_years": retention.PLAYERS.days // 365,
        "passer_by_days": retention.PASSERS_BY.days,
        "unused_table_days": retention.UNUSED_TABLES.days,
        "practice_days": retention.PRACTICE_ROUNDS.days,
        "backup_days": max(files.KEPT_FOR.days, settings.EXTERNAL_BACKUP_DAYS),
    }
    return render(request, "privacy/policy.html", context)
