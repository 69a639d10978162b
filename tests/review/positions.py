"""Views and outcomes written out by hand, for the coach's words and limits."""

from game.ai.search.outcomes import Outcome
from game.ai.view import View
from game.rules.board import Board
from game.rules.cards import parse_cards
from game.rules.moves import parse_moves
from game.rules.scoring import Standing

HAND = "C3 C9 CK D4 D8 DQ H2 H7 HJ HA S3 S8 SK"
NO_HEARTS = "C3 C5 C9 CK D2 D4 D8 DQ DA S3 S5 S8 SK"


def first_trick(played="", hand=HAND, bids=(3, 3, 3, 3)):
    """The player's view after `played`, which is the first trick or its beginning."""
    cards = parse_cards(played)
    board = Board(3 - len(cards) % 4, bids, cards)
    return View(0, parse_cards(hand), board, Standing(), 500, seed=1)


def bidding():
    return first_trick(bids=(None,) * 4)


def outcome(move, points=0.0, **facts):
    usual = {
        "error": 0.0,
        "contract_chance": 0.8,
        "their_contract_chance": 0.8,
        "nil_chances": (None,) * 4,
        "tricks": 3.2,
        "bags": 1.0,
        "their_bags": 1.0,
        "win_chance": 0.5 + points / 2000,
    }
    return Outcome(parse_moves(str(move))[0], points, **usual | facts)
