"""How Mellem plays a card: the match and the conventions narrow the choice; scores settle it."""

from game.ai.facts import TurnFacts, lowest
from game.ai.heuristic.card_scores import scores
from game.ai.heuristic.conventions import conventional_cards
from game.ai.heuristic.match_plan import Plan, as_planned, contract_first, deciding_card, plan_of
from game.rules.cards import Card, Hand


def choose_card(facts: TurnFacts) -> Card:
    cards = _distinct_cards(facts)
    if len(cards) > 1:
        planned, allowed = _narrowed(facts)
        cards = [card for card in cards if card in allowed] or cards
        if len(cards) > 1:
            opinion = scores(planned, cards)
            return max(cards, key=opinion.__getitem__)
    return cards[0]


def ranked_cards(facts: TurnFacts) -> list[Card]:
    """Mellem's choice, and then the others from the best."""
    cards = _distinct_cards(facts)
    if len(cards) == 1:
        return cards
    planned, allowed = _narrowed(facts)
    opinion = scores(planned, cards)
    return sorted(cards, key=lambda card: (card not in allowed, -opinion[card]))


def _distinct_cards(facts: TurnFacts) -> list[Card]:
    return [run[0] for run in facts.runs_of_equals(facts.legal)]


def _narrowed(facts: TurnFacts) -> tuple[TurnFacts, list[Card]]:
    """The turn as the plan for the match has it, and the cards that are left to choose from."""
    plan = plan_of(facts)
    planned = as_planned(facts, plan)
    if decider := deciding_card(facts):
        return planned, [decider]
    cards = contract_first(facts, plan) or _by_rule(planned, conventional_cards(planned), plan)
    return planned, [card for card in cards if not _is_puzzling(planned, card, cards)]


def _is_puzzling(facts: TurnFacts, card: Card, cards: Hand) -> bool:
    """Whether the card would puzzle a partner.

    A card that loses is its suit's lowest, or its highest for a purpose that a partner sees.
    """
    if card not in facts.losers:
        # So is an early one that is all but sure to be beaten, while the pair just wants tricks.
        plain = facts.lacks_tricks and len(facts.later) > 1 and not (facts.void or facts.live_nils)
        low = facts.above(card) > max(facts.below(card), 3)
        return (
            plain and low and any(facts.above(c) > facts.above(card) for c in _suit_of(card, cards))
        )
    aboves = [facts.above(c) for c in _suit_of(card, cards) if c in facts.losers]
    if facts.above(card) == max(aboves):
        return facts.own_nil and max(aboves) > min(aboves)
    wanted = (
        facts.lacks_tricks and facts.bids[facts.seat] and sum(facts.top_tricks(card)) < facts.need
    )
    return facts.above(card) > min(aboves) or bool(wanted and not facts.opponent_nils)


def _suit_of(card: Card, cards: Hand) -> list[Card]:
    return [other for other in cards if other.suit is card.suit]


def _by_rule(facts: TurnFacts, cards: Hand, plan: Plan) -> Hand:
    """Narrows the cards in the last seat, by whether the pair wants the opponents' trick."""
    winners = tuple(card for card in cards if card in facts.winners)
    losers = tuple(card for card in cards if card in facts.losers)
    # In the last seat the trick's fate is certain, so there is nothing to weigh about it.
    if not (facts.last and winners and losers) or facts.ahead not in facts.opponents:
        return cards
    if facts.their_need == facts.tricks_left or plan is Plan.SET_THEM:
        return winners
    if facts.lacks_tricks and facts.bids[facts.seat]:
        return (lowest(winners),)
    return cards if facts.can_set or facts.live_nils else losers
