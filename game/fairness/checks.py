"""Goes through a record in the order of play, and stops at the first thing that is wrong."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.ai.view import Level
from game.common.json_values import CardCode, Fault, Seat, quote, read_as, read_rules
from game.record import FORMAT
from game.rules import dealing
from game.rules.board import TRICKS, Board
from game.rules.cards import DECK, Card, parse_card
from game.rules.errors import IllegalMove
from game.rules.moves import BIDS, BLIND_NIL, NIL
from game.rules.round import RoundState
from game.rules.rule_set import RuleSet
from game.rules.scoring import Standing
from game.rules.seats import SEATS, left_of, pair_of

Whole = Annotated[int, Meta(gt=-(10**9), lt=10**9)]
DealtHand = Annotated[list[CardCode], Meta(min_length=TRICKS, max_length=TRICKS)]


class Record(Struct):
    level: Level
    target: Annotated[int, Meta(gt=0, lt=10**9)]
    rounds: list[object]  # read one by one, so that the first fault is the one that is named
    seat: Seat | None = None
    status: Literal["won", "lost", "given_up", "playing"] | None = None
    seed: str | None = None
    fingerprint: str | None = None
    rules: dict[str, object] | None = None


class RecordedRound(Struct):
    dealer: Seat
    hands: tuple[DealtHand, DealtHand, DealtHand, DealtHand]
    bids: tuple[Whole, Whole, Whole, Whole]
    played: Annotated[list[CardCode], Meta(min_length=4 * TRICKS, max_length=4 * TRICKS)]
    tricks: tuple[Whole, Whole, Whole, Whole]
    scores: tuple[Whole, Whole]
    bags: tuple[Whole, Whole]
    blind: tuple[bool, bool, bool, bool] = (False, False, False, False)


class Format(Struct):
    format: Whole


@dataclass
class Report:
    """What a record without faults has shown, and what it could not show."""

    checked: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)


def verify(
    stated: dict[str, object], *, seed: str | None = None, fingerprint: str | None = None
) -> Report:
    """Checks a record, and reports what it has shown. Raises `Fault` at the first thing wrong.

    `seed` and `fingerprint` are from outside the record, and must agree with it.
    """
    if "rounds" not in stated and "matches" in stated:
        raise Fault("this is a file from Hent mine data; download one match's record instead")
    if (version := read_as(Format, stated).format) != FORMAT:
        raise Fault(f'"format" is {version}, but only format {FORMAT} is known')
    record, report = read_as(Record, stated), Report()
    seed, rounds = _check_seed(record, seed, fingerprint, report), record.rounds

    standing, board, rules = Standing(), None, read_rules(record.rules)
    for number, round in enumerate(rounds, 1):
        try:
            if (winner := standing.winner(record.target, rules)) is not None:
                raise Fault(f"pair {winner} had already won the match in round {number - 1}")
            fields = read_as(RecordedRound, round)
            board = _replay(fields, _check_deal(fields, number, seed, board, rules), standing)
            standing = _check_scores(fields, board, standing)
        except Fault as fault:
            raise Fault(f"round {number}: {fault}") from None

    played = f"{len(rounds)} round{'' if len(rounds) == 1 else 's'}"
    if seed is not None:
        report.checked.append(f"the seed gives the dealers and the hands of {played}")
    by = f"the house rules {rules.text}" if rules.text else "the rules"
    report.checked.append(f"the bids, cards, tricks, scores and bags of {played} follow {by}")
    _check_ending(record, standing, rules, report)
    return report


def _check_seed(
    record: Record, given_seed: str | None, noted: str | None, report: Report
) -> str | None:
    seed = record.seed
    if given_seed is not None:
        if seed not in (None, given_seed):
            raise Fault(f'"seed" is {quote(seed)}, not the one given with --seed')
        seed = given_seed
    if seed and re.search("[\ud800-\udfff]", seed):
        raise Fault(f"the seed is not valid Unicode: {quote(seed)}")
    stated = record.fingerprint
    fingerprint = None if stated is None else _fingerprint(stated, '"fingerprint"')
    if noted is not None:
        noted = _fingerprint(noted, "--fingerprint")
        if fingerprint not in (None, noted):
            raise Fault(f'"fingerprint" is {fingerprint}, not the one given with --fingerprint')
        fingerprint = noted

    if seed is None:
        report.unchecked.append(
            "the fingerprint, the first dealer and who was dealt what, as the record has no seed."
            " A daily match's seed is revealed when its day is over: download the record again then"
        )
    elif fingerprint is None:
        report.unchecked.append("that the seed was fixed in advance, as there is no fingerprint")
    else:
        seed = _as_fingerprinted(seed, fingerprint)
        report.checked.append(f"the seed has the fingerprint {fingerprint}")
    return seed


def _as_fingerprinted(seed: str, fingerprint: str) -> str:
    # Some systems save "å" as "a" and a ring. The fingerprint tells which was meant.
    for spelling in (seed, unicodedata.normalize("NFC", seed), unicodedata.normalize("NFD", seed)):
        if dealing.fingerprint(spelling) == fingerprint:
            return spelling
    actual = dealing.fingerprint(seed)
    raise Fault(f"the seed's SHA-256 is {actual}, but the fingerprint is {fingerprint}")


def _fingerprint(value: str, name: str) -> str:
    digits = "".join(value.lower().split())
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise Fault(f"{name} must be 64 hexadecimal digits, not {quote(value)}")
    return digits


def _check_deal(
    round: RecordedRound, number: int, seed: str | None, last: Board | None, rules: RuleSet
) -> RoundState:
    dealer = round.dealer
    if seed is not None and dealer != (due := dealing.dealer(seed, number)):
        raise Fault(f"the dealer is seat {dealer}, but the seed gives seat {due}")
    if last and dealer != (due := left_of(last.dealer)):
        raise Fault(f"the dealer is seat {dealer}, but the deal passes to seat {due}")

    hands = tuple(tuple(sorted(map(parse_card, hand))) for hand in round.hands)
    if seed is not None:
        for seat, dealt in enumerate(dealing.deal(seed, number)):
            if hands[seat] != dealt:
                extra, lacking = _surplus(hands[seat], dealt), _surplus(dealt, hands[seat])
                raise Fault(f"seat {seat} holds {extra}, where the seed deals {lacking}")
    cards = list(chain(*hands))
    if repeated := _surplus(cards, DECK):
        raise Fault(f"the hands hold {repeated} more than once, and lack {_surplus(DECK, cards)}")
    return RoundState.restore(hands, dealer, (), rules)


def _surplus(cards: Sequence[Card], others: Sequence[Card]) -> str:
    return " ".join(card.code for card in Counter(cards) - Counter(others))


def _replay(round: RecordedRound, state: RoundState, before: Standing) -> Board:
    bids = round.bids
    while state.board.bidding and (seat := state.board.turn) is not None:
        if bids[seat] not in BIDS:
            raise Fault(f"seat {seat} bids {bids[seat]}, but a bid is from 0 to 13")
        if bids[seat] not in state.legal_moves():
            least = state.board.rules.least_contract
            raise Fault(f"seat {seat} bids {bids[seat]}, but its pair must bid at least {least}")
        if round.blind[seat] and not (
            bids[seat] == NIL and before.may_bid_blind(state.board, seat)
        ):
            raise Fault(f"seat {seat} bids {bids[seat]} blind, which the rules do not allow here")
        state = state.after(BLIND_NIL if round.blind[seat] else bids[seat])
    for place, card in enumerate(map(parse_card, round.played)):
        try:
            state = state.after(card)
        except IllegalMove:
            play = f"trick {place // 4 + 1}: seat {state.board.turn} plays {card}"
            raise Fault(f"{play}, {_objection(state, card)}") from None
    return state.board


def _objection(state: RoundState, card: Card) -> str:
    board = state.board
    if card in board.played:
        return "which has already been played"
    holder = next(seat for seat in SEATS if card in state.deal[seat])
    if holder != board.turn:
        return f"which is in seat {holder}'s hand"
    if trick := board.open_trick:
        return f"but must follow suit, as it still holds {trick.led.name.lower()}"
    return "but may not lead spades before they are broken"


def _check_scores(round: RecordedRound, board: Board, before: Standing) -> Standing:
    after = before.after(board)
    for key, due in (("tricks", board.won), ("scores", after.scores), ("bags", after.bags)):
        if (stated := getattr(round, key)) != due:
            raise Fault(f'"{key}" is {list(stated)}, but the play gives {list(due)}')
    return after


def _check_ending(record: Record, standing: Standing, rules: RuleSet, report: Report) -> None:
    target, status = record.target, record.status
    winner, scores = standing.winner(target, rules), "{} to {}".format(*standing.scores)
    if winner is None:
        goal = f"{rules.rounds} rounds to play" if rules.rounds else f"a target of {target}"
        ending = f"nobody has won at {scores}, with {goal}"
    else:
        ending = f"pair {winner} has won at {scores}"
    if status is not None:
        pair = pair_of(record.seat or 0)
        if {"won": pair, "lost": 1 - pair}.get(status) != winner:
            raise Fault(f'"status" is "{status}", but {ending}')
    elif winner is None:
        report.unchecked.append('that no rounds are missing at the end, as there is no "status"')
    report.checked.append(ending)
