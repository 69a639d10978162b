"""Says when a mistake went unpunished, since the coach judges choices and not luck."""

from game.models import Pov
from game.review.coach.verdicts import Theme
from game.rules.seats import PARTNER, VIEWER


def hindsight(pov: Pov, theme: Theme) -> str:
    """A sentence on how the round went, if that was against what the verdict warns of."""
    (ours, theirs), won = pov.scores, pov.board.won
    winner = pov.standing_after.winner(pov.match.target, pov.match.rules)
    made = ours.made, "holdt kontrakten alligevel"
    own_nil = not won[VIEWER], "holdt dit nul alligevel"
    happened, words = {
        Theme.HIGH_BID: made,
        Theme.CONTRACT: made,
        Theme.LOW_BID: (not ours.made, "røg kontrakten dog, selv med dit bud"),
        Theme.BOLD_NIL: own_nil,
        Theme.OWN_NIL: own_nil,
        Theme.PARTNERS_NIL: (not won[PARTNER], f"holdt {pov.names.whose(PARTNER)} nul alligevel"),
        Theme.THEIR_CONTRACT: (not theirs.made, "gik modstanderne ned alligevel"),
        Theme.THEIR_NIL: (not any(theirs.nils), "røg nullet alligevel"),
        Theme.BAGS: (not ours.new_bags, "fik I dog ingen poser"),
        Theme.THEIR_BAGS: (theirs.bag_penalty < 0, "fik modstanderne posestraffen alligevel"),
        Theme.MATCH: (winner == 0, "vandt I kampen alligevel"),
    }.get(theme, (False, ""))
    return f"Denne gang {words}." if happened else ""
