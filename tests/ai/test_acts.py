"""A tip says what its card visibly does, and nothing that the table shows to be false."""

import pytest

from game.ai.players import reasoned
from game.ai.reasons import Reason, Voice, say
from game.ai.reasons.claims import Kind, Stake
from game.ai.view import Level, View
from game.learn.bank import puzzles
from game.rules.board import Board
from game.rules.cards import parse_cards
from game.rules.moves import parse_moves
from game.rules.scoring import SHORT_TARGET, Standing
from tests.ai.audit_reasons import fault_of
from tests.ai.test_causes import puzzle


def tipped(hand, dealer, moves, seed, scores=(0, 0), bags=(0, 0)):
    board = Board.after_moves(dealer, parse_moves(moves))
    return View(0, parse_cards(hand), board, Standing(scores, bags), SHORT_TARGET, seed)


POINTS = {
    "a singleton beside a kept king": (
        tipped("C7 D6 D7 DT H2 HK S2 S5 S8 S9 SK SA", 0, "2 1 3 6 DK D2 D4 DA", 297485024),
        "Når klør 7 er spillet, kan du trumfe klør",
    ),
    "one of two top cards": (
        tipped(
            "C9 CJ D5 D7 DJ DA HA S3 SQ SA",
            1,
            "3 4 5 0 H2 H8 HJ H9 C7 C5 CA C8 C4 CQ CK C2",
            1571956154,
        ),
        "kun en trumf kan slå klør knægt",
    ),
    "a finesse": (
        tipped("C7 C8 C9 D2 H4 HJ HQ HA S3 ST SJ SK", 3, "4 3 2 2 C2 C4 CQ CK H2", 148283309),
        "prøver med knægten og gemmer esset",
    ),
    "a ruff that covers too": (
        tipped(
            "C3 C5 C6 CT DK S9 ST SK",
            2,
            "6 5 2 0 D6 DT DA DQ H3 H8 HA H7 H5 S2 HT HQ DJ D4 D5 D3 SQ S4 S6 SA H9",
            721095436,
            (240, 226),
            (0, 6),
        ),
        "Spar 9 kan dække Milles nul",
    ),
    "a high ruff": (
        tipped(
            "CQ CK DJ DQ S5 ST SK",
            3,
            "3 0 5 3 D7 D5 D4 DK HJ HT H6 HA D8 C2 DT D6 C3 C9 C7 C8 DA SJ H2 D3 CA S4 CJ C4 HQ",
            809822705,
        ),
        "Spar 10 er sværere at trumfe over end spar 5",
    ),
    "a sure contract": (
        tipped(
            "S2 SA",
            3,
            "4 3 1 3 H4 HA H3 H2 C2 C7 C5 CQ CA C3 C4 S8 HJ H8 D2 H9 HQ H5 D3 HT DT D7 D4 DQ DA "
            "D6 D5 S3 C6 C8 SJ SK S7 S9 D8 SQ DJ H6 CJ D9 H7 ST S4 C9",
            1061454167,
            (232, -130),
            (2, 0),
        ),
        "Du har trumf nok til at sikre kontrakten",
    ),
    "an overruff": (
        tipped(
            "D3 D5 DT H7 HK S5 ST SJ",
            3,
            "3 3 3 2 D9 D4 DJ DK HJ H5 H3 H8 C2 C3 C6 CJ CA C4 CK S2 S4 S8 SA S3 C5",
            1498457448,
        ),
        "Oskar har ikke flere klør og kan måske trumfe over",
    ),
    "a lost contract": (
        tipped(
            "D9 DK H3",
            2,
            "2 7 2 2 CQ C4 C5 C8 DA D2 D4 DJ DT DQ D8 D3 C7 C9 C6 C2 CT CA C3 S5 S6 S3 S4 S9 H9 "
            "H5 H7 H6 ST SA S7 SK SQ S8 D5 S2 HA HJ HQ H2",
            534269828,
            (-34, 279),
            (6, 9),
        ),
        "Jeres kontrakt kan ikke længere nås",
    ),
    "a nil ducks for its own sake": (
        tipped(
            "C9 CT D6 D8 DT H2 HJ HQ S3 SJ",
            2,
            "5 0 3 3 H3 H7 HK H4 C2 CA CJ C8 H9 CQ H8 HA H5 H6 CK",
            2051262133,
            (170, 166),
            (0, 6),
        ),
        "for at undgå stikket. Det hjælper dit nul",
    ),
}
FALSE = {
    "a suit that cannot come again": (
        tipped(
            "H6 HJ",
            0,
            "2 3 4 3 CK C5 C2 C7 DA D3 D2 D5 D7 D4 S4 DT C4 S2 C3 C8 DQ D8 D6 S5 C9 S9 C6 CT "
            "DK D9 H3 S7 CJ SQ CA CQ HK H2 HT HA HQ H4 H7 S3 ST SA H5 SK H8",
            1235881581,
            (228, 203),
            (8, 3),
        ),
        "næste gang",
    ),
    "a partner who cannot win": (
        tipped(
            "C3 DQ S3 S4 S5 SA",
            1,
            "2 3 4 4 HQ H5 H9 H2 H6 HT HK H3 HA H4 D4 HJ DA D2 D5 D6 DJ DK D7 DT CJ CK C4 C8 D8 "
            "ST D9 D3 SK",
            477765424,
            (296, 167),
            (6, 7),
        ),
        "Mille spiller sidst",
    ),
    "two small cards": (
        tipped(
            "H6 HT S8 SA",
            0,
            "3 0 1 5 C5 C4 C3 C2 C7 C6 ST CQ D3 DQ DK DJ C8 C9 S5 CA H7 H9 HA HQ CT CK S2 H3 DT "
            "D7 S3 D6 CJ D8 H8 S7 SK S4 D9 D4",
            479571058,
            (-91, 282),
            (9, 2),
        ),
        "flere høje",
    ),
    "an overruff by a nil": (
        tipped(
            "D7 DT DJ H3 H7 H8 HT HA S2 S4 ST",
            2,
            "6 2 0 3 CA CK CJ CT C8 D9 C6 CQ C5 C9",
            1504705366,
            (90, 126),
            (0, 6),
        ),
        "trumfe over",
    ),
    "a table that has bid little": (
        tipped("C2 C4 C8 DQ H4 H5 HA S5 S7 ST SJ SQ SK", 0, "3 0 3", 190389784, (193, 228), (3, 8)),
        "De andre har budt",
    ),
    "cover that is thrown away": (
        tipped(
            "C6 C7 CT CQ CK D7 H5 HK S3 S8",
            1,
            "0 7 3 1 D4 D8 DK D6 DA DT D9 D5 D3 DQ D2 DJ C4 C3 SJ",
            1267755694,
            (155, 62),
            (5, 2),
        ),
        "Milles nul",
    ),
    "a third of a bag while three tricks lack": (
        tipped(
            "H2 H4 S3 ST SA",
            1,
            "3 3 4 2 C4 C5 CK C2 CJ C6 C7 CQ DJ D7 D5 DQ DK S4 D2 D8 CA D3 C9 S2 H9 H7 HQ HA D9 "
            "D4 S7 S8 S6 SQ S9 S5 DT DA SJ",
            1776106504,
            (174, 141),
            (4, 1),
        ),
        "poser",
    ),
    "an exit whose equal stays": (
        tipped(
            "C2 C3 C9 S9 ST SK",
            0,
            "2 2 3 4 DJ D3 D8 DK D4 DQ D5 DT H4 H5 HQ HK HJ H7 H2 HA H6 D9 HT H3 DA D7 C6 S5 S7 "
            "S4 SQ S2 H8 H9",
            1782499777,
        ),
        "komme af med udspillet",
    ),
    "the higher of two": (
        tipped(
            "S5 S9",
            0,
            "4 1 2 4 C8 C6 CT CA C2 CJ CK C4 H2 H5 HK H6 C7 CQ SJ C5 DJ D3 DT DK SK S3 S2 S7 D4 "
            "D5 DA DQ D7 S8 D8 D2 C9 C3 H8 S4 HT H9 H7 H3 HQ HA HJ H4",
            1248551469,
            (133, -88),
            (3, 2),
        ),
        "lavt",
    ),
    "a card with an equal over it": (
        tipped(
            "C6 CT D5 D6 D7 D8 DJ H3 H5 H7 HJ S3",
            1,
            "0 7 0 3 C5 C3 C4 CQ H6 CA H8",
            799991614,
            (50, 62),
            (0, 2),
        ),
        "højeste kort",
    ),
    "their bags while tricks lack": (
        tipped(
            "C4 C6 CA DQ S4 S6",
            1,
            "2 4 2 3 C5 C2 CK C3 HQ H4 H2 HA H8 H7 HJ H3 C9 CT CQ C8 DK D8 D5 D4 DA D2 D6 D7 H9 "
            "HK H6 H5",
            1706574766,
            (112, 136),
            (2, 6),
        ),
        "poser",
    ),
    "bags that the match ends before": (
        tipped(
            "S4 S8 SK",
            1,
            "0 0 2 8 C5 C4 CQ C6 H7 HA HT HK DK DJ D9 DQ D8 D7 D6 D4 DT H5 D2 D5 D3 H6 CT HJ DA "
            "H3 CJ C9 HQ CA H4 C2 C7 C3 H8 CK S7 SQ ST SJ H2 C8 H9",
            64323064,
            (214, 257),
            (4, 7),
        ),
        "poser",
    ),
}


def tip_in(view):
    reason = reasoned(Level.HARD, view)
    assert fault_of(view, reason) is None
    return say(reason, Voice.to_player())


@pytest.mark.parametrize(("view", "point"), POINTS.values(), ids=POINTS)
def test_a_tip_names_what_a_player_sees_in_the_card(view, point):
    assert point in tip_in(view)


@pytest.mark.parametrize(("view", "false"), FALSE.values(), ids=FALSE)
def test_a_tip_gives_no_cause_that_the_table_rules_out(view, false):
    assert false not in tip_in(view)


def test_a_nil_that_is_given_up_is_not_called_merely_at_risk():
    bank = map(puzzles.Puzzle.from_json, puzzles.read())
    given_up = [r.reason for each in bank for r in each.rivals if r.reason.kind is Kind.GIVE_UP_NIL]
    assert len(given_up) > 5
    assert not [reason for reason in given_up if "farligere" in say(reason)]
    tip = reasoned(Level.HARD, puzzle("9aa62b1c").position.view())
    assert (tip.kind, tip.also) == (Kind.GIVE_UP_NIL, None)


def test_the_audit_faults_an_aim_that_the_rival_serves_better():
    view, _ = POINTS["a nil ducks for its own sake"]
    two, jack = parse_cards("H2 HJ")
    wrong = Reason(Kind.KEEPS_A_LOW, jack, two, Stake.OWN_NIL, card=two)
    assert fault_of(view, wrong, second=True) == "the rival is better for the aim"


def test_an_act_with_no_stake_is_said_without_an_aim():
    ace, two = parse_cards("HA H2")
    act = Reason(Kind.LEADS_THE_BEST, ace)
    level = Reason(Kind.LEVEL, ace, two, also=act)
    assert say(Reason.from_json(level.to_json())) == (
        "Kun en trumf kan slå esset. Der er ingen klar forskel på esset og toeren."
    )
