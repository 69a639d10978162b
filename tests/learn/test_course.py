"""The lessons as data: every line is walked, and the words are held against the cards."""

import re

import pytest

from game.ai.appraisal import appraise
from game.ai.view import View
from game.learn import course
from game.learn.course.walk import Walk, Wrong
from game.rules.cards import DECK, Suit
from game.rules.errors import IllegalMove
from game.rules.scoring import LONG_TARGET

each_lesson = pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.slug)
# The game's own words, by the name that a step teaches them under.
JARGON = {
    "stik": r"stik",
    "kulør": r"kulør",
    "bekend": r"bekend",
    "spille ud": r"udspil|\bspil\w* [^.,]*\bud\b(?! over)",
    "makker": r"makker",
    "trumf": r"trumf",
    "brudt": r"brudt",
    "bud": r"\bbud|\bbyd|\bbød",
    "kontrakt": r"kontrakt",
    "pose": r"pose",
    "nul": r"\bnul",
    "dæk": r"dæk",
    "giver": r"giveren|»giver«|\sgiver\s\s",
}
# The rest of what a first real table shows, and the words that explain each.
SIGNS = {
    "rækkefølge": r"knægt \(B\), dame \(D\), konge \(K\) og es \(E\)",
    "pokal": r"pokalen viser",
    "udspil": r"»udspil«",
    "byder først": r"byder først og spiller ud",
    "3/7": r"3/7 viser",
    "2 af 4": r"»2 af 4«",
    "point": r"store tal",
    "3+2": r"»Poser 3\+2«",
    "niveau": r"Let, Mellem og Svær",
    "tip": r"Tip foreslår",
    "fortryd": r"Fortryd tager",
    "regnskab": r"Regnskab viser",
    "understreget": r"understreget ord",
}


def turns(lesson):
    """The walk at each of the learner's turns, and at each scene's end."""
    walk = Walk(lesson)
    yield walk
    while not walk.finished:
        yield (walk := walk.after(walk.step.right) if walk.step else walk.next_scene())


def sentences(walk):
    if step := walk.step:
        return [step.say, step.praise, step.illegal, *step.wrong.values()]
    return [walk.scene.heading, walk.scene.text, *walk.scene.remember]


def test_the_course_has_its_subjects_in_order():
    first, second = ([e.slug for e in part] for part in (course.first_part(), course.second_part()))
    assert first == ["stik", "trumf", "bud", "makker", "poser", "nul", "daek"]
    assert second == ["tael", "vaelt", "vaelt-nul", "giv-poser", "slutbud"]


@each_lesson
def test_every_line_is_legal_and_every_wrong_move_has_an_answer(lesson):
    for scene in lesson.scenes:
        cards = [card for hand in scene.start.deal for card in hand]
        assert len(set(cards)) == len(cards) == 4 * len(scene.start.deal[0])
    for walk in (each for each in turns(lesson) if each.step):
        step, legal = walk.step, walk.state.legal_moves()
        assert walk.state.board.turn == 0
        assert {step.right, *step.wrong} == set(legal)
        for move, answer in step.wrong.items():
            with pytest.raises(Wrong, match=re.escape(answer)):
                walk.after(move)
        for move in (each for each in [*DECK, 1] if each not in legal):
            with pytest.raises(IllegalMove):
                walk.after(move)
        if not walk.state.board.bidding:
            assert len(set(step.wrong.values())) == len(step.wrong)
        assert Walk.resumed(lesson, walk.line) == walk


@each_lesson
def test_no_word_comes_before_its_meaning_and_little_is_said_at_a_time(lesson):
    for walk in turns(lesson):
        known = (walk.step or walk.scene).known
        for text in sentences(walk):
            used = {word for word, pattern in JARGON.items() if re.search(pattern, text, re.I)}
            assert used <= known, text
            assert len(text) <= 140, text
            assert len(re.findall(r"[.?!](?: |$)", text)) <= 2, text


def test_all_of_a_first_table_is_taught_by_a_text_that_stays():
    patterns, known = JARGON | SIGNS, frozenset()
    for walk in (each for lesson in course.lessons() for each in turns(lesson)):
        lasting = walk.step.say if walk.step else " ".join(sentences(walk))
        for word in (walk.step or walk.scene).known - known:
            assert re.search(patterns[word], lasting, re.I), word
        known = (walk.step or walk.scene).known
    assert known == patterns.keys()


@each_lesson
def test_a_card_that_is_named_has_been_seen(lesson):
    for walk in (each for each in turns(lesson) if each.step):
        seen = {*walk.state.hand(0), *walk.state.board.played}
        said = " ".join([walk.step.say, walk.step.illegal, *walk.step.wrong.values()]).lower()
        assert {card for card in DECK if re.search(rf"{card.danish}\b", said)} <= seen


@each_lesson
def test_svaer_finds_the_right_move_better_than_each_wrong_one(lesson, warm_search):
    """The first two lessons have short deals, which are about the rules and not about points."""
    judged = (each for each in turns(lesson) if each.step and len(each.state.deal[0]) == 13)
    for walk in judged:
        view = View.of(walk.state, walk.scene.standing, LONG_TARGET, seed=1)
        outcomes = appraise(view, walk.step.right)
        figure = "win_chance" if lesson.slug == "slutbud" else "points"
        worth = {move: getattr(outcomes.of(move), figure) for move in walk.state.legal_moves()}
        assert all(worth[walk.step.right] > worth[move] for move in walk.step.wrong), worth


def test_each_goal_is_reached():
    ends = {lesson.slug: [w for w in turns(lesson) if not w.step] for lesson in course.lessons()}

    def score(slug):
        return ends[slug][-1].scene.standing.score(ends[slug][-1].state.board)[0]

    assert ends["stik"][0].state.board.won == (2, 2, 1, 0)
    assert [str(each.state.board.tricks[-1].best) for each in ends["trumf"]] == ["SA", "S9"]
    assert str(ends["trumf"][0].state.board.tricks[2].cards) == "(DA, D5, D9, S3)"
    assert [len(each.scene.cards) for each in ends["bud"]] == [2, 4, 4]
    assert [each.done[0].right for each in ends["bud"]] == [2, 4, 4]
    assert (score("makker").points, score("poser").points) == (70, 70)
    assert (score("poser").bags_before, score("poser").new_bags) == (9, 0)
    assert (score("nul").points, score("daek").points) == (140, 160)


def scene_ends(slug):
    return [walk for walk in turns(course.find(slug)) if not walk.step]


def test_the_second_part_counts_the_cards_that_are_out_right():
    def out(walk, suit):
        seen = {*walk.state.hand(0), *walk.state.board.played}
        return "".join(c.code[1] for c in DECK if c.code[0] == suit and c not in seen)

    def steps(slug):
        return [walk for walk in turns(course.find(slug)) if walk.step]

    masters, draw, cash = steps("tael")
    assert (out(masters, "S"), out(masters, "H"), out(masters, "C")[-1]) == ("", "3", "K")
    assert (out(draw, "S"), out(draw, "H"), out(cash, "S") + out(cash, "H")) == ("3", "7", "")
    assert out(steps("vaelt")[1], "S") == "38T"
    low, void, _ = steps("vaelt-nul")
    assert (out(low, "H"), out(low, "D"), out(void, "S")) == ("QK", "3478", "589TQ")
    assert Suit.DIAMONDS in void.state.board.voids[3]
    lead, duck, take = steps("giv-poser")
    assert (out(lead, "C"), out(lead, "S"), out(duck, "S"), out(take, "S")) == (
        "689",
        "",
        "9T",
        "6TJ",
    )


def test_the_second_part_reaches_its_goals():
    def tricks(slug):
        """Over the contract, ours and theirs, as each scene ends."""
        boards = (walk.state.board for walk in scene_ends(slug))
        return [tuple(sum(b.won[p::2]) - sum(b.bids[p::2]) for p in (0, 1)) for b in boards]

    assert [ours for ours, _ in tricks("tael")] == [0, 0]
    assert tricks("vaelt") == [(1, -4), (2, -1), (0, 1)]  # with 3, 0 and 2 tricks left
    boards = [walk.state.board for walk in scene_ends("vaelt-nul")]
    assert [board.won[board.bids.index(0)] for board in boards] == [1, 1, 1]
    assert tricks("giv-poser") == [(0, 2), (0, 1), (0, 0)]
    made = [
        [
            walk.scene.standing.scores[pair]
            + sum(10 * bid or 100 for bid in walk.state.board.bids[pair::2])
            for pair in (0, 1)
        ]
        for walk in scene_ends("slutbud")
    ]
    assert made == [[502, 490], [505, 500], [540, 510]]


def test_a_line_that_the_lesson_no_longer_has_starts_it_again():
    lesson = course.find("stik")
    for line in (["D5", "CA"], ["/"], ["XX"]):
        assert Walk.resumed(lesson, line) == Walk(lesson)
