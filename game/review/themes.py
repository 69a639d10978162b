"""Each kind of mistake in the player's words: its name, and advice against it.

A name speaks of the choice and never of its result, since a poor choice can turn out well.
"""

from typing import NamedTuple

from game.review.coach.verdicts import Theme
from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.seats import PARTNER


class Advice(NamedTuple):
    name: str
    text: str


ADVICE = {
    Theme.HIGH_BID: Advice(
        "For højt bud",
        "Tæl kun esser, konger med dækning og lange spar, og byd hellere lidt for lavt.",
    ),
    Theme.LOW_BID: Advice(
        "For lavt bud",
        "Husk, at hver spar ud over de tre første som regel er et stik, og at korte kulører "
        "giver stik, når du har spar at trumfe med.",
    ),
    Theme.BOLD_NIL: Advice(
        "For dristigt nul",
        "Byd kun nul med få, lave spar og med små kort under de høje i de andre kulører.",
    ),
    Theme.MISSED_NIL: Advice(
        "Overset nul",
        "En hånd med få, lave spar og små kort i alle kulører er tit 100 point værd som nul.",
    ),
    Theme.CONTRACT: Advice(
        "Kontrakten sat på spil",
        "Tag de stik, I mangler, så billigt som muligt, og lad Milles sikre stik være.",
    ),
    Theme.THEIR_CONTRACT: Advice(
        "For lidt pres på modstanderne",
        "Tæl, hvor mange stik modstanderne mangler. Det er nogle poser værd at vælte dem.",
    ),
    Theme.OWN_NIL: Advice(
        "Dit nul sat på spil",
        "Spil det højeste kort, der ikke kan tage stikket, og kast de farligste kort først.",
    ),
    Theme.PARTNERS_NIL: Advice(
        "{partners} nul sat på spil",
        "Spil højt, når Mille skal spille efter dig, og gå over, når hendes kort fører.",
    ),
    Theme.THEIR_NIL: Advice(
        "For lidt pres på nullet",
        "Spil lavt ud mod et nul, og bliv under, når nulbyderens kort fører.",
    ),
    Theme.BAGS: Advice(
        "Poserne overset",
        "Når kontrakten er hjemme, så kast de høje kort, og lad modstanderne tage resten.",
    ),
    Theme.THEIR_BAGS: Advice(
        "Modstandernes poser overset",
        "Tæl også deres poser. Et stik, I ikke skal bruge, kan koste dem dyrt.",
    ),
    Theme.OTHER: Advice(
        "Et bedre kort overset",
        "Tæl, hvad begge par mangler, og hvem der er løbet tør, før du vælger kort.",
    ),
    Theme.MATCH: Advice(
        "Kampen sat på spil",
        "Regn efter, når et af parrene nærmer sig målet: Hvad skal der til for at vinde kampen?",
    ),
}


def advice_on(theme: Theme, names: Names = AMONG_COMPUTERS) -> Advice:
    """A theme's name and advice.

    Only the name is shown among friends. The text is for Statistik's own matches.
    """
    name, text = ADVICE[theme]
    return Advice(name.format(partners=names.whose(PARTNER)), text)
