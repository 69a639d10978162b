"""One frame of a match's table."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from game.common.links import Link
from game.models.status import Status
from game.rules.moves import Move
from game.rules.seats import VIEWER
from game.rules.settled import is_settled
from game.table import summary, words
from game.table.base import BaseTable, Phase
from game.table.info import MatchInfo, Tip

TIP_PAUSE = 120  # milliseconds between two looks for a tip


@dataclass(frozen=True, kw_only=True)
class Table(BaseTable):
    """A match's table, with its tips, its end and the friends at it."""

    match: MatchInfo
    asked_tip: Tip | None = None
    offer: Link | None = None

    @cached_property
    def phase(self) -> Phase:
        usual = super().phase
        ended = usual is Phase.ROUND_OVER and not self.match.playing
        return Phase.MATCH_OVER if ended or self.match.status is Status.GIVEN_UP else usual

    @property
    def pause(self) -> int | None:
        return TIP_PAUSE if self.tip_pending and not self.question else super().pause

    @property
    def page_seconds(self) -> int:
        """The pause where there is no JavaScript, and each frame is a page."""
        return 1 if self.preferences.fast or self.tip_pending else 2

    @property
    def can_undo(self) -> bool:
        last = self.frame.board.last_move_of(VIEWER)
        has_moved = last is not None and last >= self.round.begins_at
        return has_moved and self.match.playing and not self.round.is_final

    @cached_property
    def offers_rest(self) -> bool:
        alone = self.phase is Phase.PLAY and not self.tablemates
        return alone and is_settled(self.frame.board, self.frame.hand)

    @property
    def up_to_date(self) -> bool:
        """Whether this frame is where a shared table rests until something happens."""
        made = self.tablemates and self.tablemates.moves_made
        return self.moves_shown == made and not self.frame.passing

    @property
    def offers_takeover(self) -> bool:
        tablemates = self.tablemates
        return bool(tablemates and tablemates.overdue and self.up_to_date and self.frame.waits)

    @property
    def waiting_for_the_viewer(self) -> str:
        """Who waits for the viewer at a summary that the others have left: a name or "De andre"."""
        tablemates = self.tablemates
        if not (tablemates and tablemates.own_turn and self.phase is Phase.ROUND_OVER):
            return ""
        others = [self.names[seat] for seat in tablemates.present if seat != VIEWER]
        return "De andre" if others[1:] else "".join(others)

    @property
    def offers_return(self) -> bool:
        return self.frame.away and not self.over

    @property
    def plays_itself(self) -> bool:
        wanted = self.preferences.lone_cards and self.phase is Phase.PLAY and not self.question
        return wanted and len(self.frame.board.legal_cards(self.frame.hand)) == 1

    @property
    def tip(self) -> Move | None:
        return self.asked_tip.move if self.asked_tip and self.players_turn else None

    @property
    def tip_pending(self) -> bool:
        return self.asked_tip is not None and self.asked_tip.move is None and self.players_turn

    @property
    def tip_reason(self) -> str:
        return self.asked_tip.reason if self.asked_tip else ""

    @property
    def tip_advice(self) -> str:
        if self.asked_tip is None or self.tip is None:
            return ""
        return "Se kortene." if self.asked_tip.against else words.advice(self.tip)

    @property
    def headline(self) -> str:
        if self.phase is Phase.ROUND_OVER:
            return summary.headline(self.frame.board, self.round.standing_before, self.names)
        if self.match.status is Status.GIVEN_UP:
            return "Kampen er opgivet"
        return f"{self.names.pairs[self.match.status is Status.LOST]} vandt"

    @cached_property
    def prompt(self) -> str:
        if self.tip_pending:
            return "Tippet er på vej …"
        if self.tablemates and not self.over:
            return words.waiting_for(self.frame, self.names, self.tablemates) or super().prompt
        return super().prompt

    @property
    def remarks(self) -> list[str]:
        if self.over:
            scores = ", ".join(f"{pair.name} har {pair.score} point" for pair in self.pairs)
            return [f"{self.headline.rstrip('!')}. {scores}."]
        tip = [f"Tip: {self.tip_advice} {self.tip_reason}"] if self.tip is not None else []
        return [
            *(tip or super().remarks),
            "Du kan vælge Spil resten." if self.offers_rest else "",
            f"{self.prompt} Du kan lade computeren spille." if self.offers_takeover else "",
            self.prompt if self.offers_return and not self.frame.fresh else "",
        ]

    @property
    def sound(self) -> str:
        if self.phase is Phase.MATCH_OVER:
            return {Status.WON: "won", Status.LOST: "lost"}.get(self.match.status, "")
        return super().sound
