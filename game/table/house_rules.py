"""The house rules in Danish: the choices as they are offered, and what a table says of them."""

from functools import lru_cache
from typing import Any, NamedTuple

from game.rules.moves import BLIND_NIL
from game.rules.rule_set import BLIND_DEFICIT, POINTS_A_TRICK, STANDARD, RuleSet
from game.templatetags import cards

SET_NAMES = {"american": "Amerikansk", "gentle": "Hyggespil", "quick": "Fem hurtige"}
NO_OR_YES = {False: "Nej", True: "Ja"}
_LIMITS = {5: "fem", 10: "ti"}


class Choice(NamedTuple):
    name: str
    explained: str
    labels: dict[Any, str]  # of the choices that are no number


CHOICE_WORDS = {
    "rounds": Choice(
        "Antal runder",
        "Flest point efter så mange runder vinder, uanset målet.",
        {None: "Til målet"},
    ),
    "floor": Choice(
        "Bundgrænse", "Et par, der ender en runde så langt nede, har tabt.", {None: "Ingen"}
    ),
    "bags": Choice(
        "Poser",
        f"Ti poser koster {STANDARD.bag.penalty} point,"
        f" fem koster {RuleSet(bags='five').bag.penalty},"
        " der er ingen straf, eller hver pose koster 1.",
        {"ten": "Ti", "five": "Fem", "free": "Gratis", "minus": "Minus 1"},
    ),
    "set": Choice(
        "Tabt kontrakt",
        "Den koster det, den ville have givet, eller giver bare ingenting.",
        {"minus": "Minuspoint", "zero": "0 point"},
    ),
    "nil": Choice(
        "Point for nul", "Så meget giver et nul, der holder, og koster et, der ryger.", {}
    ),
    "nil_tricks_help": Choice(
        "Nullets stik hjælper", "Ryger et nul, tæller dets stik med i makkerens bud.", NO_OR_YES
    ),
    "blind_nil": Choice(
        "Blindt nul",
        f"Mindst {BLIND_DEFICIT} point bagud må én i parret byde nul uden at se sine kort, "
        "til dobbelte point.",
        NO_OR_YES,
    ),
    "least_contract": Choice(
        "Mindste kontrakt",
        "Parrets sidste byder skal bringe kontrakten op på så meget.",
        {0: "Ingen"},
    ),
    "spades_any_time": Choice(
        "Frit udspil", "Spar må spilles ud fra første stik, uden at være brudt.", NO_OR_YES
    ),
}


def label_of(key: str, choice: Any) -> str:
    return CHOICE_WORDS[key].labels.get(choice) or cards.points(choice)


def sentences(rules: RuleSet) -> list[str]:
    """A Danish sentence for each rule that differs from the standard."""
    points, limit, penalty = rules.bag
    free = "Poser giver ingen straf." if points > 0 else f"Hver pose koster {-points} point."
    said = {
        "rounds": f"Flest point efter {rules.rounds} runder vinder.",
        "floor": f"Man taber på {label_of('floor', rules.floor)} eller derunder.",
        "bags": f"{limit} poser koster {penalty} point." if limit else free,
        "set": "En tabt kontrakt giver 0 point.",
        "nil": f"Et nul gælder {rules.nil} point.",
        "nil_tricks_help": "Et nuls stik tæller med i makkerens bud.",
        "blind_nil": f"Man må byde blindt nul, når man er mindst {BLIND_DEFICIT} point bagud.",
        "least_contract": f"Hvert par skal byde mindst {rules.least_contract} tilsammen.",
        "spades_any_time": "Spar må spilles ud fra første stik.",
    }
    return [said[key] for key in rules.to_json()]


@lru_cache(maxsize=64)
def glossary(rules: RuleSet = STANDARD) -> dict[str, str]:
    """The table's terms, each with the explanation that a tap on it gives."""
    failed = f"koster ellers {POINTS_A_TRICK}" if rules.cost_of_a_set(1) else "ellers ingenting"
    blind = f" Et blindt nul gælder {rules.worth(BLIND_NIL)}." * rules.blind_nil
    words = {
        "kontrakt": "Kontrakten er parrets bud lagt sammen, og 3/7 er 3 stik taget af 7. Hvert budt"
        f" stik giver {POINTS_A_TRICK} point, hvis den holder, og {failed}.",
        "poser": _bags(rules),
        "giver": "Giveren har givet kortene, og det går på skift. Spilleren til venstre for giveren"
        " byder først og spiller ud til det første stik.",
        "nul": f"Nul er et løfte om ikke at tage et eneste stik. Det giver {rules.nil} point, hvis"
        f" det holder, og koster ellers {rules.nil}.{blind}",
        "brudt": "Med disse husregler må spar spilles ud fra første stik."
        if rules.spades_any_time
        else "Spar er brudt, når nogen har lagt en spar på en anden kulør. Før det må man kun"
        " spille spar ud, hvis man ikke har andet.",
    }
    return words if rules.is_standard else {**words, "husregler": " ".join(sentences(rules))}


def _bags(rules: RuleSet) -> str:
    points, limit, penalty = rules.bag
    what = f"Poser er stik ud over kontrakten{'' if rules.nil_tricks_help else ' eller på et nul'}"
    if limit:
        cost = f"giver {points} point hver, men {_LIMITS[limit]} af dem koster {penalty}"
        return f"{what}, og 3+2 er 3 gamle og 2 nye. De {cost}."
    cost = (
        f"giver {points} point hver og ingen straf"
        if points > 0
        else f"koster {-points} point hver"
    )
    return f"{what}. De {cost} og går ikke videre til næste runde."
