"""/husregler/: the named sets, and each rule by itself."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.models import queries
from game.rules.rule_set import CHOICES, NAMED, STANDARD, TARGETS, RuleSet, UnknownRule, as_text
from game.rules.scoring import LONG_TARGET, SHORT_TARGET
from game.services import matches
from game.services.errors import Refused, Stale
from game.table.house_rules import CHOICE_WORDS, SET_NAMES, label_of, sentences
from game.table.preferences import Preferences
from game.views import preferences, visitor

SETS = {"standard": STANDARD, **NAMED}


class Field(NamedTuple):
    key: str
    name: str
    explained: str
    options: dict[str, str]  # each value's label
    value: str


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    player_id = visitor.player_id(request)
    if request.method != "POST":
        return _show(request, saved=_what_applies(request) if "gemt" in request.GET else "")
    try:
        chosen = _as_sent(request)
    except Refused as refusal:
        return _show(request, error=f"{refusal} Der er ikke gemt noget.")
    if (pov := queries.pov_at_table(player_id, None)) and not pov.match.begun_at:
        with suppress(Stale):  # another tab has begun it, which the next page tells
            matches.change_terms(pov, chosen.level, chosen.target, chosen.rules)
    preferences.choose(request, chosen)
    response = redirect(f"{request.path}?gemt")
    preferences.remember(request, response)
    return response


def _as_sent(request: HttpRequest) -> Preferences:
    current, sent = preferences.of(request), request.POST
    if (name := sent.get("named")) is not None:
        if name not in SETS:
            raise Refused("Det sæt husregler findes ikke.")
        return replace(current, rules=SETS[name])
    try:
        rules = RuleSet.from_texts({key: sent.get(key, "") for key in CHOICES if key in sent})
    except UnknownRule as unknown:
        raise Refused(f"Vælg en af mulighederne under {CHOICE_WORDS[unknown.key].name}.") from None
    target = {str(each): each for each in TARGETS}.get(sent.get("target", str(current.target)))
    if target is None:
        raise Refused("Vælg en af mulighederne under Mål.")
    short = target != LONG_TARGET
    return replace(
        current, rules=rules, short=short, short_target=target if short else SHORT_TARGET
    )


def _what_applies(request: HttpRequest) -> str:
    pov, chosen = queries.pov_at_table(visitor.player_id(request), None), preferences.of(request)
    if pov is None or not pov.match.begun_at:
        return "Reglerne gælder nu ved dit bord."
    if not pov.match.playing:
        return "Reglerne gælder fra din næste kamp."
    if (pov.match.rules, pov.match.target) == (chosen.rules, chosen.target):
        return "Det er de samme regler som i den kamp, du er i gang med."
    return "Den kamp, du er i gang med, beholder sine regler. De nye gælder fra din næste kamp."


def _show(request: HttpRequest, saved: str = "", error: str = "") -> HttpResponse:
    chosen = preferences.of(request)
    targets = {str(each): str(each) for each in TARGETS}
    fields = [Field("target", "Mål", "Så mange point skal der til.", targets, str(chosen.target))]
    for key, (name, explained, _) in CHOICE_WORDS.items():
        options = {as_text(each): label_of(key, each) for each in CHOICES[key]}
        fields.append(Field(key, name, explained, options, as_text(getattr(chosen.rules, key))))
    context = {
        # After a refusal, the choices that were sent in good order are still in the form.
        "fields": [
            each._replace(value=sent)
            if (sent := request.POST.get(each.key)) in each.options
            else each
            for each in fields
        ],
        "sets": [
            (key, SET_NAMES.get(key, "Standard"), sentences(rules), rules == chosen.rules)
            for key, rules in SETS.items()
        ],
        "saved": saved,
        "error": error,
    }
    return render(request, "game/house_rules.html", context, status=400 if error else 200)
