"""How Mellem plays a card: the match and the conventions narrow the choice; scores settle it."""

from game.ai.facts import TurnFacts, lowest
from game.ai.heuristic.card_scores import scores
from game.ai.heuristic.conventions import conventional_cards
from game.ai.heuristic.match_plan import Plan, as_planned, contract_first, deciding_card, plan_of
from game.rules.cards import Card, Hand


def choose_card(now: TurnFacts) -> Card:
    cards = _distinct_cards(now)
    if len(cards) > 1:
        planned, allowed = _narrowed(now)
        cards = [card for card in cards if card in allowed] or cards
        if len(cards) > 1:
            opinion = scores(planned, cards)
            return max(cards, key=opinion.__getitem__)
    return cards[0]


def ranked_cards(now: TurnFacts) -> list[Card]:
    """Mellem's choice, and then the others from the best."""
    cards = _distinct_cards(now)
    if len(cards) == 1:
        return cards
    planned, allowed = _narrowed(now)
    opinion = scores(planned, cards)
    return sorted(cards, key=lambda card: (card not in allowed, -opinion[card]))


def _distinct_cards(now: TurnFacts) -> list[Card]:
    return [run[0] for run in now.runs_of_equals(now.legal)]


def _narrowed(now: TurnFacts) -> tuple[TurnFacts, list[Card]]:
    """The turn as the plan for the match has it, and the cards that are left to choose from."""
    plan = plan_of(now)
    planned = as_planned(now, plan)
    if decider := deciding_card(now):
        return planned, [decider]
    cards = contract_first(now, plan) or _by_rule(planned, conventional_cards(planned), plan)
    return planned, [card for card in cards if not _is_puzzling(planned, card, cards)]


def _is_puzzling(now: TurnFacts, card: Card, cards: Hand) -> bool:
    """A card that loses is its suit's lowest, or its highest for a purpose that a partner sees."""
    if card not in now.losers:
        # So is an early one that is all but sure to be beaten, while the pair just wants tricks.
        plain = now.lacks_tricks and len(now.later) > 1 and not (now.void or now.live_nils)
        low = now.above(card) > max(now.below(card), 3)
        return plain and low and any(now.above(c) > now.above(card) for c in _suit_of(card, cards))
    aboves = [now.above(c) for c in _suit_of(card, cards) if c in now.losers]
    if now.above(card) == max(aboves):
        return now.own_nil and max(aboves) > min(aboves)
    wanted = now.lacks_tricks and now.bids[now.seat] and sum(now.top_tricks(card)) < now.need
    return now.above(card) > min(aboves) or bool(wanted and not now.opponent_nils)


def _suit_of(card: Card, cards: Hand) -> list[Card]:
    return [other for other in cards if other.suit is card.suit]


def _by_rule(now: TurnFacts, cards: Hand, plan: Plan) -> Hand:
    """In the last seat the trick's fate is certain, so there is nothing to weigh about it."""
    winners = tuple(card for card in cards if card in now.winners)
    losers = tuple(card for card in cards if card in now.losers)
    if not (now.last and winners and losers) or now.ahead not in now.opponents:
        return cards
    if now.their_need == now.tricks_left or plan is Plan.SET_THEM:
        return winners
    if now.lacks_tricks and now.bids[now.seat]:
        return (lowest(winners),)
    return cards if now.can_set or now.live_nils else losers
