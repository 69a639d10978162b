"""Svær's tip: the idea behind the move, and the figure from the search that says most about it."""

from game.ai.facts import TurnFacts
from game.ai.reasons import explain
from game.ai.search.outcomes import Outcome
from game.ai.view import View
from game.rules.moves import NIL
from game.rules.seats import partner_of


def explain_with_figure(view: View, outcome: Outcome) -> str:
    idea = explain(view, outcome.move)
    if view.board.bidding:
        own_nil = outcome.nil_chances[view.seat]
        if outcome.move == NIL and own_nil is not None:
            return f"{idea} Nulbuddet holder {how_often(own_nil)}."
        return f"{idea} I klarer kontrakten {how_often(outcome.contract_chance)}."
    for claim, chance in _open_questions(TurnFacts(view), outcome):
        if 0.05 <= chance < 0.995:
            return f"{idea} {claim} {how_often(chance)}."
    return idea


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths == 10:
        return "i så godt som alle fordelinger"
    return f"i {tenths} af 10 fordelinger" if tenths else "kun i meget få fordelinger"


def _open_questions(now: TurnFacts, outcome: Outcome) -> list[tuple[str, float]]:
    """What is still at stake in the round, the weightiest first."""
    held = [chance or 0.0 for chance in outcome.nil_chances]
    questions = [
        (now.own_nil, "Nulbuddet holder", held[now.seat]),
        (now.partner_nil, "Makkerens nul holder", held[partner_of(now.seat)]),
        *((True, "Modstanderens nul ryger", 1 - held[seat]) for seat in now.opponent_nils),
        (now.lacks_tricks, "I klarer kontrakten", outcome.contract_chance),
        (now.can_set, "Modstanderne går ned", 1 - outcome.their_contract_chance),
    ]
    return [(claim, chance) for at_stake, claim, chance in questions if at_stake]
