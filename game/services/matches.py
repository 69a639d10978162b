"""Beginning, changing and giving up whole matches."""

from django.db import transaction

from game.ai.view import Level
from game.common import dates
from game.models import Match, Pov, Round, queries
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.scoring import Standing
from game.services import locking, results, store, turns
from game.services.dealing import deal_round
from game.services.errors import Refused
from game.services.practice import start_practice
from game.services.store import Change


def would_give_up(match: Match) -> bool:
    """Whether a new match in this one's place costs the player something."""
    own = match.traits.whole_match and not match.traits.shared
    return own and match.playing and match.begun_at is not None


def start_again(
    pov: Pov, level: Level, target: int, seen_version: int, rules: RuleSet = STANDARD
) -> Pov:
    """Ny kamp: new cards at the ordinary table, the same cards at a day's or in practice."""
    old = pov.match
    if old.traits.shared:
        raise Refused("Du kan forlade bordet, men ikke afslutte kampen for de andre.")
    store.require_no_player_change(old, seen_version)
    if not old.traits.whole_match:
        return start_practice(pov)
    if old.day and not old.begun_at:
        day = dates.day_and_month(old.day)
        raise Refused(f"Kampen fra {day} er allerede givet. Alle får de samme kort.")
    with transaction.atomic():
        locking.lock_player(pov.player_id)
        _leave(pov.round)
        first = _unfinished_at_the_same_table(pov) or _begin_another(pov, level, target, rules)
    turns.queue_hard_turn(first.round)
    return first


def replay_day(pov: Pov) -> Pov:
    """Øv dig: the day's match in progress, or else a new replay. It gives nothing up."""
    old = pov.match
    if old.playing or not old.traits.dated:
        return pov
    with transaction.atomic():
        locking.lock_player(pov.player_id)
        unfinished = _unfinished_at_the_same_table(pov)
        return unfinished or _begin_another(pov, Level(old.level), old.target, old.rules)


def terms_are_open(pov: Pov) -> bool:
    """Whether the match's terms can change: until the player's first bid, or if it is undone."""
    match = pov.match
    unmoved = pov.round.number == 1 and pov.seat not in pov.round.state.board.movers
    return match.traits.chosen_terms and match.playing and unmoved


def change_terms(pov: Pov, level: Level, target: int, rules: RuleSet | None = None) -> None:
    """Gives the match these terms, if it allows it. The cards stay, as do a begun match's rules."""
    round, match = pov.round, pov.match
    house_rules = match.house_rules if rules is None or match.begun_at else rules.text
    terms = {"level": level, "target": target, "house_rules": house_rules}
    if any(getattr(match, name) != terms[name] for name in terms) and terms_are_open(pov):
        # The computers bid again on the new terms, so the old level's replies are forgotten.
        vars(match).update(terms)
        round.undone, change = "", Change(terms, {"undone": "", "stand_ins": ""})
        change.seats[pov.seat]["by_house_rules"] = bool(house_rules)
        turns.advance(round, round.state.rewound(0), change)


def _leave(round: Round) -> None:
    match, change = round.match, Change(round=dict(turns.NO_TIP))
    if would_give_up(match):
        results.end_match(change, round, round.state.board, Match.Status.GIVEN_UP)
    store.commit(round, change)  # the raised version makes a second tap stale
    if match.playing:  # an untouched match leaves no trace
        Match.objects.filter(pk=match.pk).delete()


def _unfinished_at_the_same_table(pov: Pov) -> Pov | None:
    """The player's match in progress at the same address, if there is one."""
    # Another tab, or a second device whose matches were brought here, may have one going.
    other = queries.pov_at_table(pov.player_id, pov.match.day)
    return other if other and other.match.playing else None


def _begin_another(pov: Pov, level: Level, target: int, rules: RuleSet) -> Pov:
    old = pov.match
    if not old.traits.chosen_terms:
        level, target, rules = Level(old.level), old.target, old.rules
    terms = {"level": level, "target": target, "house_rules": rules.text}
    new = Match.for_player(pov.player_id, pov.seat, kind=old.traits.again, **terms)
    if new.traits.dated and old.day:
        new.seed, new.day, new.late = old.seed, old.day, old.day < dates.today()
    first = deal_round(new, 1, Standing())
    turns.store_position(first, first.state)
    return pov.at(first)
