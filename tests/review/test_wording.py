"""A reason names what the move did, and the line of the score sheet that it changed most."""

import pytest

from game.review.coach import wording
from game.review.coach.verdicts import Theme
from game.rules.names import AMONG_COMPUTERS
from tests.review.positions import NO_HEARTS, bidding, first_trick, outcome


def reason(view, good, bad, played_good=False):
    theme, text = wording.compare(view, good, bad, AMONG_COMPUTERS, played_good=played_good)
    return theme, text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("view", "good", "bad", "deed"),
    [
        (first_trick("H3 H4 H9"), "HJ", "H2", "Du lod Freja få stikket, men kunne have taget det."),
        (first_trick("H9 H4"), "HA", "H2", "Du lod Mille føre stikket, men kunne være gået over."),
        (first_trick("H9 H3 H4"), "H7", "HA", "Du gik over Oskars kort og tog stikket, men kunne"),
        (first_trick("H3 H4 H9"), "HJ", "HA", "Du tog stikket med et højere kort end nødvendigt."),
        (first_trick("HK H4", NO_HEARTS), "C3", "S3", "Du trumfede Milles kort, men kunne have"),
        (first_trick("H9", NO_HEARTS), "S3", "C3", "Du lod Freja føre stikket, men kunne have tr"),
        (first_trick("HK"), "H2", "HJ", "Intet af de to kort tager stikket"),
        (first_trick(), "HA", "H2", "Du spillede lavt ud, selv om ingen af de andre havde"),
        (first_trick(), "C3", "CK", "Kuløren var rigtig, men du spillede for højt ud."),
    ],
)
def test_the_reason_begins_with_what_the_card_did(view, good, bad, deed):
    assert reason(view, outcome(good), outcome(bad, contract_chance=0.3))[1].startswith(deed)


def test_a_lead_into_a_known_void_is_named():
    view = first_trick("CA D2 C2 C4", "C3 C9 CK D4 D8 DQ H2 H7 HJ HA S3 S8")
    text = reason(view, outcome("H2"), outcome("CK", contract_chance=0.3))[1]
    assert text.startswith("Du spillede klør ud, selv om Oskar ikke havde flere")


def nil(seat, chance):
    return {"nil_chances": tuple(chance if each == seat else None for each in range(4))}


@pytest.mark.parametrize(
    ("good", "bad", "theme", "words"),
    [
        ({}, {"contract_chance": 0.3}, Theme.CONTRACT, "Jeres kontrakt holder i 80 % af"),
        ({"their_contract_chance": 0.4}, {}, Theme.THEIR_CONTRACT, "kontrakt i 60 % af"),
        (nil(0, 0.9), nil(0, 0), Theme.OWN_NIL, "med hjerter 2, men aldrig med hjerter es."),
        (nil(2, 1), nil(2, 0.5), Theme.PARTNERS_NIL, "Milles nul holder hver gang"),
        (nil(3, 0.25), nil(3, 0.75), Theme.THEIR_NIL, "I vælter Frejas nul i 75 % af"),
        ({}, {"bags": 2.0}, Theme.BAGS, "men 2,0 med hjerter es"),
        # A little of the contract is a price worth paying for much of a nil.
        ({"contract_chance": 0.7, **nil(0, 0.9)}, nil(0, 0.4), Theme.OWN_NIL, "Dit nul holder"),
        ({"contract_chance": 0.3, **nil(0, 0.9)}, nil(0, 0.4), Theme.OWN_NIL, "kontrakt sjældnere"),
    ],
)
def test_the_largest_stake_is_the_theme(good, bad, theme, words):
    found, text = reason(first_trick("H3 H4 H9"), outcome("H2", **good), outcome("HA", **bad))
    assert found is theme
    assert words in text


@pytest.mark.parametrize(
    ("good", "bad", "theme", "words"),
    [
        (outcome(3), outcome(6, contract_chance=0.1), Theme.HIGH_BID, "kun i 10 % med et bud på 6"),
        (outcome(2), outcome(3, contract_chance=0.5), Theme.HIGH_BID, "en tabt kontrakt er dyr"),
        (outcome(3), outcome(1, bags=2.5), Theme.LOW_BID, "20 point mere"),
        (outcome(3), outcome(0, **nil(0, 0.2)), Theme.BOLD_NIL, "i 20 % af"),
        (outcome(0, **nil(0, 0.9)), outcome(1), Theme.MISSED_NIL, "i 90 % af"),
    ],
)
def test_a_bid_is_too_high_too_low_or_about_nil(good, bad, theme, words):
    found, text = reason(bidding(), good, bad)
    assert found is theme
    assert words in text


def test_a_chance_that_is_not_certain_is_never_rounded_to_certainty():
    good, bad = outcome("HA", contract_chance=0.999), outcome("H2", contract_chance=0.001)
    text = reason(first_trick(), good, bad)[1]
    assert "i 99 % af" in text
    assert "i 1 % med" in text
