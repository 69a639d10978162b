"""Puts a reason's facts into its sentence."""

from collections.abc import Callable, Iterator, Sequence

from game.ai.facts import SPADES
from game.ai.reasons import sentences as words
from game.ai.reasons.claims import ABOUT_BAGS, AGAINST_THE_RIVAL, Kind, Reason, Source, Stake
from game.ai.reasons.voices import NAMELESS, Voice
from game.rules.cards import ACE, KING, QUEEN, Card
from game.rules.moves import NIL, Move
from game.rules.scoring import POINTS_A_TRICK
from game.rules.seats import PARTNER

LONGEST = 185  # characters of a tip with a second reason: a small phone has room for no more
_RANKS = "toeren treeren fireren femmeren sekseren syveren otteren nieren tieren"
DEFINITE = dict(enumerate(f"{_RANKS} knægten damen kongen esset".split(), 2))
_NUMBERS = "ingen én to tre fire fem seks syv otte ni ti elleve tolv tretten".split()  # noqa: SIM905
_HONOURS = {ACE: "esser", KING: "konger", QUEEN: "damer"}

Namer = Callable[[Move | None], str]


def say(reason: Reason | str, voice: Voice = NAMELESS) -> str:
    """The reason in Danish, in the given voice."""
    if isinstance(reason, str):
        # A sentence that an earlier release stored may have gaps for the seats' names.
        return reason.format(names=voice.names, owners=voice.owners)
    name = _namer(reason)
    fields = _fields(reason, voice, name)
    said = [each.format_map(fields) for each in _sentences(reason)]
    if reason.assured and all(each.kind is not Kind.SPADES_SUFFICE for each in reason.told):
        if reason.stake in ABOUT_BAGS:  # nobody minds a bag until they know it
            said[0] = f"{words.ASSURED}. {_capital(said[0])}"
        else:
            said.append(words.ASSURED)
    for second in sorted(reason.told[1:], key=lambda each: each.kind in words.SIGHTS):
        sentence = _wording(second).format_map(_fields(second, voice, name))
        said.insert(_place(second, reason, len(said)), sentence)
    return " ".join(f"{_capital(each)}." for each in said)


def _wording(second: Reason) -> str:
    others = words.IN_PASSING.get(second.stake, {}) if second.stake else words.BARE_ACTS
    return others.get(second.kind) or words.SHORTER.get(second.kind) or words.SENTENCES[second.kind]


def _place(second: Reason, first: Reason, sentences: int) -> int:
    """The index among the sentences where a second reason goes."""
    # What can be seen comes first, and so does an act where the first reason tells of none.
    silent = first.kind in (*AGAINST_THE_RIVAL, *words.NO_EVENT)
    act = second.kind in words.UNSEARCHED and (
        first.kind in words.NO_EVENT or second.stake in (None, first.stake)
    )
    if second.kind in (*words.SIGHTS, *words.COUNTED_BIDS) or (silent and act):
        return 0
    # A second event comes before the stake and the figures, where it shares them.
    if second.kind in words.TRICK_EVENTS or {first.kind, second.kind} <= {*words.NIL_EVENTS}:
        return 1
    return sentences - (first.tie and not first.assured and second.kind in words.ACTS)


def is_brief(reason: Reason) -> bool:
    return len(say(reason, Voice.to_player())) <= LONGEST


def say_in_hindsight(reason: Reason | str, voice: Voice) -> str:
    """The reason in Danish for one who chose the rival, and must not be told they did otherwise."""
    acts = (*words.TRICK_EVENTS, *words.NIL_EVENTS)
    tells_of_an_act = isinstance(reason, Reason) and reason.kind in acts
    return words.THE_IDEA * tells_of_an_act + say(reason, voice)


def _sentences(reason: Reason) -> Iterator[str]:
    """The means, the stake, and the figures. Each is left out where another says it."""
    kind, stake, for_the_match = reason.kind, reason.stake, reason.for_the_match
    figures = reason.figures and kind not in words.WEIGHED_BIDS
    if kind is Kind.GAIN and not (stake or for_the_match):
        has_a_reason = any(each.kind not in words.SIGHTS for each in reason.told[1:])
        yield words.MORE_POINTS if has_a_reason else words.UNNAMED_GAIN
    elif kind is not Kind.GAIN or not figures:
        yield words.SENTENCES[kind]
    if for_the_match and kind not in (*words.UNSEARCHED, *words.MATCH_BIDS):
        if stake and kind not in (*words.NIL_EVENTS, Kind.LOW_AGAINST_NIL):
            yield words.MATCH_HANGS_ON[stake]
        elif kind is not Kind.GAIN and not figures:
            yield words.DECIDES_THE_MATCH
    elif stake and kind in words.TRICK_EVENTS and not figures:
        yield words.STAKES.get(stake, words.LIKELIER)
    if figures:
        yield words.BAG_COUNTS if stake in ABOUT_BAGS and not for_the_match else words.CHANCES
    if reason.tie and not reason.assured:  # a small phone has no room for both
        yield words.SMALL_GAP


def _capital(text: str) -> str:
    """The text with a capital first. Unlike `str.capitalize`, it keeps those within a name."""
    return text[0].upper() + text[1:]


def _fields(reason: Reason, voice: Voice, name: Namer) -> dict[str, str]:
    move, rival, (figure, rivals) = reason.move, reason.rival, reason.figures or (0, 0)
    fields = {
        **voice.words,
        "move": name(move),
        "choice": name(move) if isinstance(move, Card) else _bid(move),
        "rival": name(rival),
        "rivals_choice": _bid(rival) if isinstance(rival, int) else name(rival),
        "rival_or_it": "kortet" if rival == reason.card else name(rival),
        "card": name(reason.card),
        "who": voice.names[reason.seat],
        "whose": voice.owners[reason.seat],
        "partner": voice.names[PARTNER],
        "partners": voice.owners[PARTNER],
        "pair": voice.words["de" if reason.stake is Stake.THEIR_BAGS else "vi"],
        "count": str(reason.count),
        "guards": _number(reason.guards),
        "worth": str(reason.worth),
        "spades": f"{'kun ' * (0 < reason.count < 3)}{_number(reason.count)} spar",
        "tricks": _tricks(reason.count),
        "chance": _percent(figure),
        "rivals_chance": _percent(rivals),
        "bags": _decimal(figure),
        "rivals_bags": _decimal(rivals),
    }
    if isinstance(move, Card):
        fields["suit"] = move.suit.danish
        fields["only_a_trump"] = "ingen" if move.suit is SPADES else "kun en trumf"
        fields["a_trump"] = "en højere trumf" if move.suit is SPADES else "en trumf"
    if reason.card:
        fields["cards_suit"] = reason.card.suit.danish
    if isinstance(rival, Card):
        fields["rivals_suit"] = rival.suit.danish
    elif isinstance(move, int) and rival is not None:
        fields["more_points"] = str(POINTS_A_TRICK * (move - rival))
    for field, phrase in _phrases(reason):
        fields[field] = phrase.format_map(fields)
    return fields


def _phrases(reason: Reason) -> Iterator[tuple[str, str]]:
    """Fields that have fields in them. Each may use those before it."""
    move, rival = reason.move, reason.rival
    stake, for_the_match = reason.stake, reason.for_the_match
    yield "counted", _counted(reason)
    if stake in words.PRICES:
        yield "price", words.PRICES[stake]
    one_suit = isinstance(move, Card) and isinstance(rival, Card) and move.suit is rival.suit
    yield "covers_better", words.COVERS_BETTER if one_suit else words.IS_SAFER
    yield "need", words.OWN_NEED if reason.alone else words.NEED
    yield "goal", words.GOALS[stake] if stake else words.WIN_THE_MATCH
    yield "aim", "{need}" if stake is Stake.CONTRACT else words.AIM
    if for_the_match:
        yield "aim", words.AIM_FOR_THE_MATCH
        yield "goal", words.WIN_THE_MATCH
    yield (
        "gain",
        words.GAINS[stake] if stake in words.GAINS and not for_the_match else words.BETTER_CHANCE,
    )


def _namer(reason: Reason) -> Namer:
    """A function that gives a move its Danish name in this reason."""
    # A card is "damen", as at the table, if all that the reasons speak of are in one suit.
    moves = (move for each in reason.told for move in (each.move, each.rival, each.card))
    suits = {move.suit for move in moves if isinstance(move, Card)}
    clear = isinstance(reason.move, Card) and len(suits) == 1

    def name(move: Move | None) -> str:
        if not isinstance(move, Card):
            return "nul" if move == NIL else str(move)
        return DEFINITE[move.rank] if clear else move.danish

    return name


def _bid(bid: int) -> str:
    """A bid named in full, so that it is not read as one of the figures around it."""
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
    """A chance in whole per cent. Only what held in every layout, or in none, is 100 or 0."""
    whole = round(100 * chance)
    shown = whole if abs(chance - round(chance)) < 1e-9 else min(99, max(1, whole))
    return f"{shown}\N{NO-BREAK SPACE}%"


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", ",")
