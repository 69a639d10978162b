"""What each sentence about the future says will happen, written from the Danish alone.

An event takes a `Claim` and one layout's lines after the move and after the rival. It is positive
where it happens more after the move, and negative where more after the rival.
"""

from game.ai.reasons.claims import Kind, Stake
from game.rules.cards import Suit

SPADES, ME, PARTNER, THEM = Suit.SPADES, 0, 2, (1, 3)


class Claim:
    def __init__(self, view, reason):
        self.move, self.rival, self.who = reason.move, reason.rival, reason.seat
        self._view, self.third = view, reason.card
        self.us = (ME,) if reason.stake is Stake.OWN_NIL else (ME, PARTNER)
        if reason.stake in (None, Stake.CONTRACT, Stake.BOTH_CONTRACTS):
            self.us = tuple(
                seat for seat in self.us if view.board.bids[seat] or view.rules.nil_tricks_help
            )
        self.moves, self.rivals = self.equals(self.move), self.equals(self.rival)

    def equals(self, card):
        """The mover's cards that no card of another hand lies between."""
        view, trick = self._view, self._view.board.open_trick
        gone = {*view.hand, *view.board.played} - {trick and trick.best}

        def joined(other):
            low, high = sorted((card.rank, other.rank))
            return all((card.suit, rank) in gone for rank in range(low, high))

        return {each for each in view.hand if each.suit is card.suit and joined(each)}


def card_of(trick, seat):
    return trick.cards[(seat - trick.leader) % 4]


def is_ruff(trick):
    return trick.best.suit is not trick.led


def count(happens, tricks=slice(None)):
    """The event that counts the tricks in which something happens."""

    def event(claim, after, instead):
        first, second = (
            sum(happens(claim, t) for t in each.tricks[tricks]) for each in (after, instead)
        )
        return first - second

    return event


def now(happens):
    return count(happens, slice(1))


def later(happens):
    return count(happens, slice(1, None))


def less(event):
    return lambda *args: -event(*args)


def provided(event, *others):
    """A sentence of several parts is borne out only where all of them are."""

    def whole(*args):
        parts = event(*args)
        return parts if parts <= 0 or all(other(*args) > 0 for other in others) else 0

    return whole


def after_the_move(happens):
    return lambda claim, after, _: happens(claim, after.tricks[0])


def after_the_rival(happens):
    return lambda claim, _, instead: happens(claim, instead.tricks[0])


def ours(c, t):
    return t.winner in c.us


def mine(_, t):
    return t.winner == ME


def whose(c, t):
    return t.winner == c.who


def ruffs(c, t):
    return t.winner == c.who and is_ruff(t)


def spoilt_by_a_trump(c, t):
    others = (card for seat, card in t.plays if seat in THEM and seat != c.who)
    return ruffs(c, t) and not any(card.beats(c.rival) for card in others)


def in_suit(c, t):
    return t.led is c.move.suit


KEPT_CARD_WINS = later(lambda c, t: t.winner == ME and t.best in c.moves | c.rivals)
THIRD_CARD_WINS = count(lambda c, t: t.winner == ME and t.best in c.equals(c.third))
RIVAL_WINS = later(lambda c, t: t.winner == ME and t.best in c.rivals)
MOVE_WINS = later(lambda c, t: t.winner == ME and t.best in c.moves)
OWN_SPADES_WIN = count(lambda _, t: t.winner == ME and t.best.suit is SPADES)
KEEPING = provided(KEPT_CARD_WINS, RIVAL_WINS)
SHEDDING = provided(less(KEPT_CARD_WINS), less(MOVE_WINS))


def fall_of(claim, line):
    return next((trick for trick in line.tricks if trick.winner == claim.who), None)


def saves(how):
    """The nil falls after the rival alone, and `how(claim, fall, line where it holds, other)`."""

    def event(claim, after, instead):
        own, other = fall_of(claim, after), fall_of(claim, instead)
        return bool(other and not own and how(claim, other, after, instead))

    return event


def breaks(how):
    return lambda claim, after, instead: saves(how)(claim, instead, after)


def rescues(claim, trick, rescuer=ME):
    """But for the rescuer's card, the nil would have taken it."""
    nils = card_of(trick, claim.who)
    others = (card for seat, card in trick.plays if seat not in (rescuer, claim.who))
    follows = nils.suit in (trick.led, SPADES)
    return trick.winner == rescuer and follows and not any(card.beats(nils) for card in others)


def shed_at_once(c, fall, holds, falls):
    first = falls.tricks[0]
    free_anyway = card_of(first, c.who).suit is not first.led and fall.best.suit is not SPADES
    return fall is not first and card_of(holds.tricks[0], c.who) == fall.best and not free_anyway


def covered_by_the_rival(c, fall, holds, falls):
    to_come = falls.tricks[falls.tricks.index(fall) + 1 :]
    missed = not any(card_of(t, ME) in c.rivals for t in to_come)
    if fall.leader == ME and fall.cards[0] in c.moves and c.move.suit is not c.rival.suit:
        return False  # it is the card that was kept in its place that does the harm
    return missed and any(t.best in c.rivals and rescues(c, t) for t in holds.tricks[1:])


def saved_by_a_trump_not_drawn(c, fall, holds, falls):
    helper = (c.who + 2) % 4
    drawn = card_of(falls.tricks[0], helper).suit is SPADES
    return drawn and any(is_ruff(t) and rescues(c, t, helper) for t in holds.tricks)


def on_my_later_lead(c, fall, holds, falls):
    return fall is not falls.tricks[0] and fall.leader == ME


EVENTS = {
    Kind.TAKE: now(mine),
    Kind.FIGHT: now(ours),
    Kind.TRUMP: now(ours),
    Kind.CASH: provided(
        count(lambda c, t: t.winner == ME and t.best in c.moves), after_the_move(mine)
    ),
    Kind.TRUMP_HIGH: provided(now(mine), after_the_rival(ruffs)),
    Kind.HELP_PARTNER: provided(now(ours), after_the_rival(whose)),
    Kind.GIVE_UP_NIL: now(mine),
    Kind.TAKE_FROM_NIL: now(mine),
    Kind.RIVAL_RUFFED: after_the_rival(spoilt_by_a_trump),
    Kind.RIVAL_OVERRUFFED: after_the_rival(spoilt_by_a_trump),
    Kind.LEAD_FOR_RUFF: now(ruffs),
    Kind.LEAD_TO_PARTNER: now(whose),
    Kind.LET_PARTNER_RUFF: provided(KEEPING, after_the_move(ruffs)),
    Kind.LEAVE_TO_PARTNER: provided(KEEPING, after_the_move(whose)),
    Kind.PARTNERS_TRICK: now(whose),
    Kind.WIN_CHEAPLY: provided(KEEPING, after_the_move(mine)),
    Kind.KEEP: KEEPING,
    Kind.TRUST_PARTNER: provided(count(ours), after_the_move(whose)),
    Kind.KEEP_TRUMP: count(ours),
    Kind.DISCARD_FOR_TRUMPS: OWN_SPADES_WIN,
    Kind.GUARD: THIRD_CARD_WINS,
    Kind.WAIT: THIRD_CARD_WINS,
    Kind.EXIT: provided(OWN_SPADES_WIN, after_the_move(lambda _, t: t.winner != ME)),
    Kind.EXIT_TO_PARTNER: provided(OWN_SPADES_WIN, after_the_move(whose)),
    Kind.LED_INTO: provided(count(mine), after_the_move(lambda _, t: t.winner in THEM)),
    Kind.DRIVE_OUT: provided(
        later(lambda c, t: ours(c, t) and in_suit(c, t) and not is_ruff(t)),
        after_the_move(lambda _, t: t.winner in THEM and not is_ruff(t)),
    ),
    Kind.FORCE_A_TRUMP: provided(
        later(lambda c, t: ours(c, t) and t.best.suit is SPADES), after_the_move(ruffs)
    ),
    Kind.MAKE_WAY: provided(count(whose), less(MOVE_WINS)),
    Kind.RUFF_LATER: later(lambda c, t: t.winner == ME and is_ruff(t) and in_suit(c, t)),
    Kind.PARTNER_RUFFS_LATER: later(lambda c, t: ruffs(c, t) and in_suit(c, t)),
    Kind.DRAW_TRUMPS: less(count(lambda _, t: t.winner in THEM and t.best.suit is SPADES)),
    Kind.SPARE_TRUMPS: provided(
        count(lambda c, t: whose(c, t) and t.best.suit is SPADES),
        after_the_rival(lambda c, t: card_of(t, c.who).suit is SPADES),
    ),
    Kind.DUCK: less(now(mine)),
    Kind.GET_BEATEN: less(now(mine)),
    Kind.SHED: SHEDDING,
    Kind.WIN_HIGH: provided(SHEDDING, after_the_move(ours), after_the_rival(ours)),
    Kind.KEEP_LOW: less(later(lambda c, t: t.winner == ME and t.best.suit is c.rival.suit)),
    Kind.KEEP_EXIT: later(
        lambda c, t: t.leader == ME != t.winner and t.cards[0] in c.moves | c.rivals
    ),
    Kind.AVOID_LEAD: provided(less(now(mine)), less(later(ours))),
    Kind.DISCARD_LATER: later(
        lambda c, t: in_suit(c, t) and card_of(t, ME).suit not in (t.led, SPADES)
    ),
    Kind.DISCARD_A_WINNER: later(
        lambda c, t: in_suit(c, t) and card_of(t, ME) == c.third and t.winner != ME
    ),
    Kind.COVER: less(now(whose)),
    Kind.COVER_AHEAD: less(now(whose)),
    Kind.KEEP_COVER: saves(covered_by_the_rival),
    Kind.RUFF_TO_COVER: saves(
        lambda c, _, holds, __: any(
            in_suit(c, t) and is_ruff(t) and rescues(c, t) for t in holds.tricks[1:]
        )
    ),
    Kind.LET_NIL_SHED: saves(shed_at_once),
    Kind.SHED_BAD_LEAD: saves(lambda c, fall, *_: fall.leader == ME and fall.cards[0] in c.moves),
    Kind.SHED_RUFFED_LEAD: saves(
        lambda c, fall, *_: fall.leader == ME and fall.cards[0] in c.moves and is_ruff(fall)
    ),
    Kind.LEAD_FOR_NIL: provided(now(mine), saves(lambda c, fall, *_: fall.leader in THEM)),
    Kind.NO_LEAD_FOR_NIL: provided(less(now(mine)), saves(on_my_later_lead)),
    Kind.STAY_UNDER_NIL: now(whose),
    Kind.LEAVE_TO_NIL: now(whose),
    Kind.NO_RUFF_OF_NIL: now(whose),
    Kind.PRESS: provided(now(whose), after_the_move(lambda c, t: t.best.suit is c.move.suit)),
    Kind.KEEP_TO_PRESS: breaks(
        lambda c, fall, *_: card_of(fall, ME) in c.rivals and not is_ruff(fall)
    ),
    Kind.SHED_RESCUER: breaks(
        lambda c, _, holds, __: any(t.best in c.moves and rescues(c, t) for t in holds.tricks[1:])
    ),
    Kind.DRAW_RESCUER: breaks(saved_by_a_trump_not_drawn),
    Kind.NO_ESCAPE: breaks(shed_at_once),
    Kind.LEAD_TO_PRESS: provided(now(mine), breaks(on_my_later_lead)),
    Kind.WEAR_DOWN: breaks(
        lambda c, fall, _, falls: in_suit(c, fall) and fall is not falls.tricks[0]
    ),
}
