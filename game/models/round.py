import hmac
from collections.abc import Sequence
from functools import lru_cache

from django.db import models

from game.ai.view import View
from game.models.match import Match
from game.rules.board import MOVES_IN_A_ROUND, Board
from game.rules.cards import parse_cards
from game.rules.dealing import Deal
from game.rules.moves import Move, format_moves, parse_moves
from game.rules.round import RoundState
from game.rules.rule_set import RuleSet
from game.rules.scoring import Standing


class Round(models.Model):
    """A stored deal and its moves. Everything else about the round follows from a replay."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField("runde")
    dealer = models.PositiveSmallIntegerField("giver")
    deal = models.CharField("kort", max_length=155)  # 52 codes: seat 0's hand, then seat 1's ...
    moves = models.CharField("træk", max_length=170, blank=True)

    # The standing before the round. "Us" is pair 0, wherever the player sits.
    score_us = models.IntegerField(default=0)
    score_them = models.IntegerField(default=0)
    bags_us = models.PositiveSmallIntegerField(default=0)
    bags_them = models.PositiveSmallIntegerField(default=0)

    # The place in `moves` where a practice took the round up. The earlier ones came with the deal.
    begins_at = models.PositiveSmallIntegerField(default=0, db_default=0)
    closed = models.BooleanField("gennemgået", default=False)  # the open hands have been seen
    # Lines of play that Fortryd took back, one a line, so the same move gets the same replies.
    undone = models.TextField(blank=True)
    # The places in `moves`, from 0 and with spaces between, where Mellem stood in for Svær.
    stand_ins = models.CharField("vikartræk", max_length=170, blank=True)
    # The place in `moves` where the player chose Spil resten. The later cards were played for them.
    rest_from = models.PositiveSmallIntegerField(null=True, blank=True)

    # In a shared match, the places in `moves` that people chose. Computers made the other moves.
    by_people = models.CharField(max_length=170, blank=True, default="", db_default="")

    # The seats that could bid blind, and have seen their cards since. Fortryd leaves it alone.
    looked = models.CharField(max_length=4, blank=True, default="", db_default="")

    # The tip for the present position. Asked for but with no move yet means that Svær is at it.
    tip_asked_at = models.DateTimeField(null=True, blank=True)
    tip_move = models.CharField(max_length=2, blank=True)
    # A `Reason`, or the sentence that an earlier release stored.
    tip_reason = models.JSONField(null=True, blank=True)
    tip_by_stand_in = models.BooleanField(default=False, db_default=False)
    # The earlier tips, for the coach. Each line is a position's moves, and then its tip.
    tips = models.TextField(blank=True, default="", db_default="")

    class Meta:
        verbose_name = "runde"
        verbose_name_plural = "runder"
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Runde {self.number}"

    @property
    def state(self) -> RoundState:
        return _restore(self.deal, self.dealer, self.moves, self.match.house_rules)

    @property
    def standing_before(self) -> Standing:
        scores, bags = (self.score_us, self.score_them), (self.bags_us, self.bags_them)
        return Standing(scores, bags, self.number - 1)

    @property
    def standing_after(self) -> Standing:
        """The standing with this round counted, if it is over."""
        board = self.state.board
        return self.standing_before.after(board) if board.over else self.standing_before

    @property
    def is_final(self) -> bool:
        """Whether it is over, and Fortryd can no longer change it."""
        match = self.match
        can_undo = match.traits.undo and match.playing and self.number == match.round_number
        return self.state.board.over and (self.closed or not can_undo)

    @property
    def chosen_places(self) -> Sequence[int]:
        """The places in `moves` where a person chose for themselves, if the turn was theirs."""
        if self.match.traits.shared:
            return [int(place) for place in self.by_people.split()]
        return range(self.begins_at, self.rest_from or MOVES_IN_A_ROUND)

    @property
    def stand_in_places(self) -> list[int]:
        return [int(place) for place in self.stand_ins.split()]

    @property
    def tip_pending(self) -> bool:
        return self.tip_asked_at is not None and not self.tip_move

    def may_bid_blind(self, board: Board, seat: int) -> bool:
        """Whether the seat may bid blind nil on `board`, a position of this round."""
        unseen = board.rules.blind_nil and str(seat) not in self.looked
        return unseen and self.standing_before.may_bid_blind(board, seat)

    def tips_in(self, state: RoundState) -> list[Move]:
        """What Tip has advised in that position of the round."""
        lines = map(parse_moves, self.tips.splitlines())
        return [line[-1] for line in lines if line[:-1] == state.board.moves]

    def view(self, state: RoundState) -> View:
        """What the seat in turn knows in `state`, a position of this round."""
        # Tied to the position, so undo cannot reroll it; one-way, so it tells nothing of the deal.
        position = f"view:{self.number}:{format_moves(state.board.moves)}"
        seed = hmac.digest(self.match.seed.encode(), position.encode(), "sha256")[:4]
        people = self._seats_of_people(state)
        return View.of(state, self.standing_before, self.match.target, int.from_bytes(seed), people)

    def _seats_of_people(self, state: RoundState) -> set[int]:
        """The seats that people hold, and those where one has moved and then left."""
        # A leaver's cards followed no computer's habits.
        chosen = [int(place) for place in self.by_people.split()]
        movers = state.board.movers if chosen else []
        moved = {movers[place] for place in chosen if place < len(movers)}
        return moved.union(self.match.people.values())


@lru_cache(maxsize=512)
def _restore(deal: str, dealer: int, moves: str, rules: str) -> RoundState:
    # A table asks for the same position once for each move that it reveals.
    return RoundState.restore(_hands(deal), dealer, parse_moves(moves), RuleSet.parse(rules))


@lru_cache(maxsize=512)
def _hands(deal: str) -> Deal:
    cards = parse_cards(deal)
    return tuple(cards[start : start + 13] for start in range(0, 52, 13))
