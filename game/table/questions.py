"""What the table asks before a step that costs the player something."""

from typing import NamedTuple

from game.ai.view import Level
from game.common.dates import day_and_month
from game.rules.cards import ACE, Card, Hand, Suit
from game.rules.rule_set import RuleSet
from game.table.info import MatchInfo

MARKS_THE_RESULT = (
    "Så står der »med hjælp« ved dit resultat. Siger du ja, spørger vi ikke igen i denne kamp."
)


class Question(NamedTuple):
    title: str
    text: str
    yes: str
    action: str  # where the yes is posted, below the table's address, with `confirmed` set
    no: str = "Spil videre"
    costly: bool = True
    nil: bool = False  # the yes is a bid of nil
    has_form: bool = True

    @property
    def spoken(self) -> str:
        return f"{self.title}{'' if self.title.endswith('?') else '.'} {self.text}"


TIP = Question("Vil du have et tip?", MARKS_THE_RESULT, "Ja, vis tippet", "tip/", costly=False)
UNDO = Question("Vil du fortryde?", MARKS_THE_RESULT, "Ja, fortryd", "fortryd/", costly=False)
RESTART_PRACTICE = Question(
    "Vil du begynde forfra?",
    "Det, du har spillet i øverunden, bliver slettet.",
    "Ja, forfra",
    "ny/",
)
LEAVE = Question(
    "Vil du forlade bordet?",
    "Computeren overtager din plads, og du kan ikke få den igen. Har du selv spillet med, tæller "
    "kampen som tabt for dig. Vil du bare holde en pause, kan du lukke siden.",
    "Ja, forlad bordet",
    "forlad/",
    no="Bliv ved bordet",
)


def give_up(match: MatchInfo) -> Question:
    text = match.traits.give_up_warning
    if match.day is None:
        return Question("Vil du opgive kampen?", text, "Opgiv, og start en ny kamp", "ny/")
    if match.traits.first_attempt and not match.late:
        text += " Dagen tæller heller ikke med i dine dage i træk."
    title = f"Vil du opgive kampen fra {day_and_month(match.day)}?"
    text += " Du begynder forfra med de samme kort, som øvelse."
    return Question(title, text.strip(), "Opgiv, og begynd forfra", "ny/")


def change_level(match: MatchInfo, level: Level) -> Question:
    text = (
        f"Din næste kamp bliver på {level.danish}. "
        "Skifter du nu, opgiver du denne kamp, og den tæller som tabt."
    )
    return give_up(match)._replace(title=f"Skift til {level.danish} nu?", text=text)


def hopeless_nil(hand: Hand, rules: RuleSet) -> Question:
    if Card(Suit.SPADES, ACE) in hand:
        cause = "Spar es tager altid et stik."
    else:
        cause = "Mindst én af dine spar tager et stik, hvordan du end spiller."
    text = f"{cause} Et nul, der ryger, koster jer {rules.nil} point."
    return Question(
        "Et nul kan ikke holde", text, "Byd nul alligevel", "traek/", "Vælg et andet bud", nil=True
    )
