"""Puts a reason's facts into its sentence."""

from collections.abc import Sequence

from game.ai.facts import SPADES
from game.ai.reasons.claims import Reason, Source, Stake
from game.ai.reasons.sentences import ALONE, GOALS, GROUNDS, NEEDS, SENTENCES
from game.ai.reasons.voices import NAMELESS, Voice
from game.rules.cards import ACE, KING, QUEEN, Card
from game.rules.moves import NIL, Move
from game.rules.scoring import POINTS_A_TRICK

_RANKS = "toeren treeren fireren femmeren sekseren syveren otteren nieren tieren"
_DEFINITE = dict(enumerate(f"{_RANKS} knægten damen kongen esset".split(), 2))
_NUMBERS = "ingen én to tre fire fem seks syv otte ni ti elleve tolv tretten".split()  # noqa: SIM905
_HONOURS = {ACE: "esser", KING: "konger", QUEEN: "damer"}


def say(reason: Reason, voice: Voice = NAMELESS) -> str:
    text = _fill(ALONE.get(reason.kind, SENTENCES[reason.kind]), reason, voice)
    if evidence := reason.evidence:
        figures = _fill(SENTENCES[evidence.kind], evidence, voice)
        text += f". {_capital(figures)}" if isinstance(reason.move, Card) else f"; {figures}"
    return f"{_capital(text)}."


def _capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals within a name."""
    return text[0].upper() + text[1:]


def _fill(sentence: str, reason: Reason, voice: Voice) -> str:
    move, rival, (figure, rivals) = reason.move, reason.rival, reason.figures
    fields = {
        **voice.words,
        "move": _name(move, reason),
        "choice": _name(move, reason) if isinstance(move, Card) else _bid(move),
        "rival": _name(rival, reason),
        "card": _name(reason.card, reason),
        "who": voice.names[reason.seat],
        "whose": voice.owners[reason.seat],
        "pair": voice.words["de" if reason.stake is Stake.THEIR_BAGS else "vi"],
        "count": str(reason.count),
        "tricks": _tricks(reason.count),
        "more_bags": "én pose mere" if reason.count == 1 else f"{_number(reason.count)} poser mere",
        "chance": _percent(figure),
        "rivals_chance": _percent(rivals),
        "bags": _decimal(figure),
        "rivals_bags": _decimal(rivals),
    }
    if isinstance(move, Card) and isinstance(rival, Card):
        fields |= {"suit": move.suit.danish, "rivals_suit": rival.suit.danish}
    elif isinstance(move, int) and isinstance(rival, int):
        fields["more_points"] = str(POINTS_A_TRICK * (move - rival))
    if move == NIL:
        fields["spades"] = f"{'kun ' * (0 < reason.count < 3)}{_NUMBERS[reason.count]} spar"
    phrases = {
        "ground": reason.ground and GROUNDS[reason.ground],
        "need": reason.stake and NEEDS.get(reason.stake),
        "goal": reason.stake and GOALS.get(reason.stake),
        "counted": _counted(reason),
    }
    fields |= {name: phrase.format_map(fields) for name, phrase in phrases.items() if phrase}
    return sentence.format_map(fields)


def _name(move: Move | None, reason: Reason) -> str:
    """A card in the suit of the move is "damen", as at the table, where that is clear."""
    if not isinstance(move, Card):
        return "nul" if move == NIL else str(move)
    others = [c for c in (reason.rival, reason.card) if isinstance(c, Card) and c != move]
    in_suit = isinstance(reason.move, Card) and move.suit is reason.move.suit
    clear = in_suit and all(other.suit is move.suit for other in others)
    return _DEFINITE[move.rank] if clear else move.danish


def _bid(bid: int) -> str:
    """In full, so that it is not read as one of the figures around it."""
    return "et nul" if bid == NIL else f"et bud på {bid}"


def _counted(reason: Reason) -> str:
    if not isinstance(reason.move, int) or not reason.short:
        return ""
    by_source = {s: [each.card for each in reason.counted if each.source is s] for s in Source}
    honours, long, ruffs = by_source.values()
    spades = [card for card in honours if card.suit is SPADES]
    if len(spades) == 1 and spades[0].rank in _HONOURS:  # "tre konger", with the spade among them
        spades = []
    parts = _group(spades, "høje spar")
    for rank, plural in _HONOURS.items():
        parts += _group([c for c in honours if c.rank == rank and c not in spades], plural)
    if long:
        parts.append("en lang spar" if len(long) == 1 else f"{_NUMBERS[len(long)]} lange spar")
    if hoped := reason.move - len(reason.counted):
        parts.append("ét heldigt stik" if hoped == 1 else f"{_NUMBERS[hoped]} heldige stik")
    if ruffs:
        suit, length = reason.short
        held = f"kun har {_NUMBERS[length]} af" if length else "ikke har nogen af"
        parts.append(f"{_tricks(len(ruffs))} ved at trumfe {suit.danish}, som {{jeg}} {held}")
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} og {parts[-1]}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _tricks(count: int) -> str:
    return "ét stik" if count == 1 else f"{_number(count)} stik"


def _group(cards: Sequence[Card], plural: str) -> list[str]:
    return [f"{_NUMBERS[len(cards)]} {plural}"] if len(cards) > 1 else [c.danish for c in cards]


def _percent(chance: float) -> str:
    """Only what held in every layout, or in none, is 100 or 0."""
    whole = round(100 * chance)
    shown = whole if abs(chance - round(chance)) < 1e-9 else min(99, max(1, whole))
    return f"{shown}\N{NO-BREAK SPACE}%"


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", ",")
