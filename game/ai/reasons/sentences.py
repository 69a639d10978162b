"""Each kind of reason in Danish. `danish.py` fills in the fields, and `voices.py` the pronouns.

A sentence has a small first letter and no full stop, so that two can be joined.
"""

from game.ai.reasons.claims import Ground, Kind, Stake

SENTENCES = {
    Kind.LAST_CARD: "det er {mit} sidste kort",
    Kind.ONLY_CARD: "det er det eneste kort, {jeg} må spille",
    Kind.EQUALS: "de kort, {jeg} må spille, er lige gode, for de andre har ingen imellem dem",
    Kind.ALL_WIN: "{jeg} tager resten af stikkene, uanset hvad {jeg} spiller først",
    Kind.NONE_CAN_WIN: "{jeg} kan ikke tage flere stik, uanset hvad {jeg} spiller",
    Kind.NIL_DOOMED: "{jeg} får stikket, uanset hvad {jeg} spiller, så nullet kan ikke reddes",
    Kind.AT_RANDOM: "{jeg} spiller på må og få, som det sker af og til på Let",
    Kind.JUDGEMENT: "det er et skøn; der er ingen enkel grund til at vælge {move} frem for {rival}",
    Kind.LEVEL: "der er ingen klar forskel på {move} og {rival}",
    Kind.UNNAMED_GAIN: "det giver i snit flere point end {rival}",
    Kind.CHANCE: (
        "chancen for at {goal} er ca. {chance} med {choice} mod {rivals_chance} med {rival}"
    ),
    Kind.BAG_COUNT: "{pair} får i snit {bags} poser med {move} mod {rivals_bags} med {rival}",
    Kind.MUST_SET: "{de} står til at vinde kampen, så {jeg} går efter stikket for at vælte {dem}",
    Kind.MUST_GIVE_BAGS: (
        "{de} står til at vinde kampen, men {more_bags} koster {dem} 100 point, "
        "så {jeg} undgår stik"
    ),
    Kind.MUST_AVOID_BAGS: (
        "{vi} står til at vinde kampen, men {more_bags} koster 100 point, så {jeg} undgår stik"
    ),
    Kind.CONTRACT_FIRST: (
        "holder {vores} bud, står {vi} til at vinde kampen, så stikket går forud for {whose} nul"
    ),
    Kind.NIL_DUCK: "{move} kan ikke tage stikket, mens {rival} kunne koste {mig} nullet",
    Kind.NIL_SHED: "{move} kan ikke tage stikket nu, men kunne koste {mig} nullet senere",
    Kind.NIL_LOW: "{move} er lettere at stikke end {rival}, så nullet har bedre chancer",
    Kind.NIL_KEEP_LOW: "{move} kan blive stukket, og så har {jeg} {rival} at dukke med senere",
    Kind.NIL_EMPTY_SUIT: (
        "uden flere {suit} kan {jeg} kaste af, når kuløren spilles, og det hjælper nullet"
    ),
    Kind.COVER: "{whose} kort fører, så {jeg} stikker det for at redde nullet",
    Kind.COVER_CHEAPLY: "{move} er nok til at dække {whose} nul, så {jeg} gemmer {rival}",
    Kind.COVER_AHEAD: "{move} dækker {whose} nul bedre end {rival}, for færre kort kan gå over",
    Kind.COVER_BY_TRUMP: "når {jeg} trumfer, kan {who} bekende højt uden at tabe nullet",
    Kind.COVER_BY_VOID: (
        "{who} har ikke flere {suit} og får chancen for at kaste af, og det hjælper nullet"
    ),
    Kind.ALREADY_COVERED: "{whose} nul er allerede dækket, så {jeg} gemmer {rival} til næste gang",
    Kind.KEEP_COVER: "så har {jeg} stadig {rival} til at dække {whose} nul med",
    Kind.BREAK_NIL: "{who} får stikket, og så er nullet væltet",
    Kind.STAY_UNDER_NIL: "{whose} kort fører, så {jeg} bliver under i håb om at vælte nullet",
    Kind.PRESS_NIL: "{move} presser {whose} nul mere end {rival}, for flere kort kan gå over",
    Kind.PRESS_IN_SUIT: "{who} har ikke flere {rivals_suit}, så nullet presses bedre i {suit}",
    Kind.KEEP_TO_PRESS: "så har {jeg} stadig {rival} til at presse {whose} nul med",
    Kind.LEAD_TO_PRESS: "får {jeg} stikket, kan {jeg} spille lavt ud mod {whose} nul",
    Kind.MAKE: "{move} tager stikket, og så er kontrakten hjemme",
    Kind.SET: "{move} tager stikket, og så kan {de} ikke nå {egen} kontrakt",
    Kind.TAKE: "{move} tager stikket, og {need}",
    Kind.TAKE_FROM_NIL: "{whose} stik tæller ikke med i kontrakten efter et nul, så {jeg} går over",
    Kind.SURE_TRICK: "{move} sikrer stikket, og {need}",
    Kind.BEST_OF_SUIT: "kun en trumf kan stikke {move}, og {need}",
    Kind.TRUMP: "en trumf kan tage stikket, og {need}",
    Kind.HELP_PARTNER: "{whose} kort kan blive stukket, så {move} øger chancen for stikket",
    Kind.HARDER_TO_BEAT: "{move} er sværere at stikke end {rival}, og {need}",
    Kind.FORCE: "{move} tager stikket eller tvinger et bedre kort frem",
    Kind.WIN_CHEAPLY: "{move} er nok til at tage stikket, så {jeg} gemmer {rival}",
    Kind.TRUMP_CHEAPLY: "{move} er nok til at trumfe, så {jeg} gemmer {rival}",
    Kind.PARTNERS_TRICK: "stikket er allerede {whose}, så {jeg} gemmer {rival}",
    Kind.PARTNER_AHEAD: "{whose} kort fører, så {jeg} gemmer {rival} til et andet stik",
    Kind.PARTNER_TO_COME: "{who} kan måske tage stikket, så {jeg} gemmer {rival} til senere",
    Kind.CANNOT_WIN: "{jeg} kan ikke tage stikket, så {jeg} gemmer {rival} til senere",
    Kind.KEEP: "så har {jeg} stadig {rival} til et senere stik",
    Kind.SPARE_CARD: "{move} ville næppe tage et stik senere og er derfor let at undvære",
    Kind.KEEP_GUARD: "så beholder {jeg} {rival} som dækning for {card}",
    Kind.EMPTY_SUIT: "uden flere {suit} kan {jeg} trumfe, når kuløren bliver spillet igen",
    Kind.SHORTEN_SUIT: "så har {jeg} kun én {suit} tilbage og kan snart trumfe kuløren",
    Kind.MAY_BE_TRUMPED: "{move} kan undværes, for {who} har ikke flere {suit} og vil nok trumfe",
    Kind.LEAD_FOR_RUFF: "{who} har ikke flere {suit} og kan måske trumfe",
    Kind.AVOID_RUFF: "{who} har ikke flere {rivals_suit} og kunne måske trumfe {rival}",
    Kind.DRAW_TRUMPS: "et udspil i spar kan trække {deres} trumfer, så {card} lettere får et stik",
    Kind.SPARE_TRUMPS: "{de} har ikke flere spar, så et udspil i spar ville kun trække {vores}",
    Kind.DRIVE_OUT: "{move} kan presse det eneste højere kort ud, så {card} bliver højest",
    Kind.WAIT_WITH_HONOUR: "{card} har bedre chancer, hvis en anden spiller {rivals_suit} ud",
    Kind.LONG_SUIT: "{jeg} har mange {suit}, så de kan blive høje, når de andre løber tør",
    Kind.DUCK_BAG: "{ground}, så {jeg} lader stikket gå for at undgå en pose",
    Kind.SHED_HIGH: "{ground}, så {jeg} skiller {mig} af med {move}, der kunne give en pose",
    Kind.WIN_HIGH: "stikket er {vores} alligevel, og senere kunne {move} give en pose",
    Kind.EASY_TO_BEAT: "{ground}, og {move} giver en bedre chance for at slippe for stikket",
    Kind.MAY_LOSE: "{ground}, og {move} kan blive stukket, så {jeg} slipper måske for en pose",
    Kind.KEEP_LOW: "{ground}, så {jeg} gemmer {rival} til at dukke med og undgå poser",
    Kind.AVOID_LEAD: "{ground}, så {jeg} lader {whose} kort stå og slipper for at spille ud",
    Kind.GIVE_BAGS: "{de} har nok stik, så {jeg} prøver at give {dem} resten som poser",
    Kind.COUNT: "{jeg} regner med {counted}",
    Kind.HOPEFUL_COUNT: "{jeg} satser på {counted}",
    Kind.CAUTIOUS_COUNT: "{jeg} holder kort i reserve og regner kun med {counted}",
    Kind.CROWDED_COUNT: "de andre har budt {count} stik, så {jeg} regner kun med {counted}",
    Kind.LEAST_BESIDE_NIL: "hånden er svag, men {who} har budt nul, og én af {os} må tage stik",
    Kind.LEAST_BID: "hånden er svag, men {card} kunne koste {mig} et nul",
    Kind.NIL_BID: "{jeg} har {spades} og intet sikkert stik, og et nul giver 100 point",
    Kind.BOLD_NIL: "et nul giver 100 point, så {jeg} satser på at slippe af med {card}",
    Kind.SAVING_BID: (
        "byder {jeg} {rival}, står {de} til at vinde kampen, men {choice} kan forhindre det"
    ),
    Kind.WINNING_BID: "holder alle bud, står {vi} til at vinde kampen, så {choice} er nok",
    Kind.BOLD_FOR_MATCH: (
        "kampen kan snart være afgjort, så {jeg} satser på {choice} "
        "for at få flere point end med {rival}"
    ),
    Kind.CAREFUL_FOR_MATCH: (
        "kampen kan snart være afgjort, så {jeg} nøjes med {choice} "
        "og risikerer mindre end med {rival}"
    ),
    Kind.SAFER_BID: "det holder i ca. {chance} af tilfældene mod {rivals_chance} med {rival}",
    Kind.RICHER_BID: "det giver {more_points} point mere end {rival} og holder i ca. {chance}",
    Kind.NIL_PAYS: "det holder i ca. {chance} af tilfældene",
    Kind.NIL_TOO_RISKY: "et nul holder kun i ca. {chance} af tilfældene",
}

# The search's figures on their own, where no sentence about the cards comes before them.
ALONE = {
    Kind.UNNAMED_GAIN: "{choice} giver i snit flere point end {rival}, men uden én tydelig grund",
    Kind.SAFER_BID: (
        "chancen for at klare kontrakten er ca. {chance} med {choice} "
        "mod {rivals_chance} med {rival}"
    ),
    Kind.RICHER_BID: (
        "{choice} giver {more_points} point mere end {rival}, "
        "og kontrakten holder i ca. {chance} af tilfældene"
    ),
    Kind.NIL_PAYS: "et nul giver 100 point og holder i ca. {chance} af tilfældene",
}

GROUNDS = {
    Ground.MADE: "kontrakten er hjemme",
    Ground.SPADES_SUFFICE: "{mine} spar sikrer kontrakten",
    Ground.HIGH_CARDS_SUFFICE: "{mine} topkort bør række til kontrakten",
    Ground.NIL_BROKEN: "{mine} stik tæller ikke med i kontrakten",
}

NEEDS = {
    Stake.CONTRACT: "{vi} mangler {tricks}",
    Stake.THEIR_CONTRACT: "{vi} kan stadig vælte {deres} kontrakt",
}

GOALS = {
    Stake.CONTRACT: "klare kontrakten",
    Stake.THEIR_CONTRACT: "vælte {deres} kontrakt",
    Stake.OWN_NIL: "holde {whose} nul",
    Stake.PARTNERS_NIL: "holde {whose} nul",
    Stake.THEIR_NIL: "vælte {whose} nul",
    Stake.MATCH: "vinde kampen",
}
