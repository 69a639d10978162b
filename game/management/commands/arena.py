"""Measures the computer players' strength and speed."""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.ai.players import warm_up
from game.ai.training import arena
from game.ai.training.contestants import EngineError, Player, parse_team
from game.ai.view import Level
from game.rules.errors import IllegalMove
from game.rules.rule_set import NAMED, UnknownRule, named_or_parsed
from game.rules.scoring import LONG_TARGET

PLAYERS = (
    "random, easy, medium, hard, hard:MS, hard@FOLDER, engine:COMMAND, "
    "or two of them such as hard+easy"
)


class Command(BaseCommand):
    help = "Plays duplicate matches between two teams, or measures speed."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("teams", nargs="*", metavar="TEAM", help=PLAYERS)
        parser.add_argument("--matches", type=int, default=200)
        parser.add_argument("--target", type=int, default=LONG_TARGET)
        parser.add_argument(
            "--rules", default="", help=f"{', '.join(NAMED)}, or choices such as bags=five&nil=50"
        )
        parser.add_argument("--seed", default="arena")
        parser.add_argument("--jobs", type=int, default=1, help="processes")
        parser.add_argument(
            "--people", action="store_true", help="tell each player that its opponents are people"
        )
        parser.add_argument("--speed", action="store_true", help="measure CPU time instead")
        parser.add_argument("--rounds", type=int, default=10, help="rounds to time with --speed")

    def handle(self, *args: Any, **options: Any) -> None:
        for name, least in (("matches", 4), ("target", 1), ("jobs", 1), ("rounds", 1)):
            if not least <= options[name] <= 1_000_000:
                raise CommandError(f"--{name} must be from {least} to 1000000.")
        if options["speed"]:
            return self.report_speed(options["seed"], options["rounds"])
        try:
            first, second = map(parse_team, options["teams"])
        except ValueError:
            raise CommandError(f"Name two teams. A team is {PLAYERS}.") from None
        try:
            rules = named_or_parsed(options["rules"])
        except UnknownRule as error:
            raise CommandError(f"--rules: {error}.") from None
        if any(isinstance(each, Player) and each.level == Level.HARD for each in (*first, *second)):
            warm_up()
        deals = [f"{options['seed']}/{number}" for number in range(options["matches"] // 2)]
        play = partial(
            arena.play_both_sides,
            (first, second),
            options["target"],
            as_people=options["people"],
            rules=rules,
        )
        results: list[arena.Result] = []
        with ProcessPoolExecutor(min(options["jobs"], len(deals))) as pool:
            try:
                for result in pool.map(play, deals):
                    results.append(result)
                    self.show_progress(results, len(deals))
            except (EngineError, IllegalMove) as error:
                raise CommandError(f"A player failed: {error}") from None
        return self.report_strength(options["teams"], results)

    def show_progress(self, results: list[arena.Result], total: int) -> None:
        done, live = len(results), self.stderr.isatty()
        if live or 10 * done // total > 10 * (done - 1) // total:
            share = mean(result.wins / 2 for result in results)
            line = f"{2 * done} of {2 * total} matches, {share:.1%} won "
            self.stderr.write(line, style_func=str, ending="\r" if live and done < total else "\n")

    def report_strength(self, names: list[str], results: list[arena.Result]) -> None:
        rounds = sum(result.rounds for result in results)
        for team, name in enumerate(names):
            counts = sum((result.counts[team] for result in results), Counter[str]())
            self.stdout.write(
                f"{name}: {counts['made'] / rounds:.1%} of contracts made, "
                f"{counts['bags'] / rounds:.2f} bags a round, "
                f"{counts['held']} of {counts['nils']} nils held"
            )
        share, low, high = arena.win_interval(results)
        lead, margin = arena.lead_a_round(results)
        self.stdout.write(
            f"{names[0]} wins {share:.1%} of {2 * len(results)} matches "
            f"(95%: {low:.1%} to {high:.1%}), {lead:+.1f} ± {margin:.1f} points a round"
        )

    def report_speed(self, seed: str, rounds: int) -> None:
        from game.ai.training import speed

        warm_up()
        pace = speed.rounds_a_second(seed, 5 * rounds)
        self.stdout.write(f"the search plays out {pace:,.0f} whole rounds a second on one core")
        for level in Level:
            timings = speed.time_decisions(level, seed, rounds)
            self.stdout.write(
                f"{level}: {mean(timings.cards):.2f} ms a card (at most {max(timings.cards):.2f}), "
                f"{mean(timings.bids):.2f} ms a bid (at most {max(timings.bids):.2f})"
            )
