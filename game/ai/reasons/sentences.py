"""Each kind of reason in Danish. `danish.py` fills in the fields, and `voices.py` the pronouns.

A sentence has a small first letter and no full stop, so that two can be joined.
"""

from game.ai.reasons.claims import Kind, Stake

FORCED = {
    Kind.LAST_CARD: "det er {mit} sidste kort",
    Kind.ONLY_CARD: "det er det eneste kort, {jeg} må spille",
    Kind.EQUALS: "de kort, {jeg} må spille, er lige gode, for de andre har ingen imellem dem",
    Kind.ALL_WIN: "{jeg} tager resten af stikkene, uanset hvad {jeg} spiller først",
    Kind.NONE_CAN_WIN: "{jeg} kan ikke tage flere stik, uanset hvad {jeg} spiller",
    Kind.NIL_DOOMED: "{jeg} får stikket, uanset hvad {jeg} spiller, så nullet kan ikke reddes",
}

# What a card visibly does. Each follows an aim, or stands without it and its own first word.
ACTS = {
    Kind.LEADS_THE_BEST: "og {only_a_trump} kan slå {move}",
    Kind.LEADS_TO_A_VOID: "og {who} har ikke flere {suit}",
    Kind.LEADS_INTO_A_RUFF: "og {who} må bruge en trumf for at slå {move}",
    Kind.LEADS_TO_FORCE: "og {who} har ikke flere {suit}, så udspillet kan presse en trumf ud",
    Kind.LEADS_A_SEQUENCE: (
        "og hvis {move} presser det højeste kort ud, har {jeg} selv kulørens bedste"
    ),
    Kind.LEADS_FROM_EQUALS: "og {jeg} har flere høje {suit} til at presse de højeste ud med",
    Kind.LEADS_A_SINGLETON: "og når {move} er spillet, kan {jeg} trumfe {suit}",
    Kind.LEADS_A_DOUBLETON: "og når {mine} to {suit} er spillet, kan {jeg} trumfe kuløren",
    Kind.LEADS_PAST_A_RUFF: "og {who} kan måske trumfe et udspil i {cards_suit}",
    Kind.LEADS_THROUGH_A_RUFF: "og hvis {who} trumfer {move}, kan {partner} måske trumfe over",
    Kind.LEADS_A_SPENT_SUIT: "og de andre har så få {suit}, at {who} måske kan trumfe",
    Kind.LEADS_FOR_AN_HONOUR: "og {move} kan presse et højt kort ud, mens {jeg} beholder {card}",
    Kind.LEADS_FROM_LENGTH: "og {jeg} spiller ud fra {mine} mange {suit}",
    Kind.SAVES_TRUMPS: "men {jeg} spiller {suit} og sparer på trumferne",
    Kind.LEADS_TRUMPS: "og {jeg} trækker trumf med {move}",
    Kind.LEADS_SAFELY: "og i {suit} sætter {jeg} ingen af {mine} høje kort på spil",
    Kind.MAY_TAKE: "og {move} kan tage dette stik",
    Kind.TAKES_THE_LEAD: "så {jeg} går over {partners} kort for selv at få udspillet",
    Kind.GOES_OVER: "så {jeg} går over",
    Kind.GOES_JUST_OVER: "så {jeg} går over så billigt som muligt",
    Kind.GOES_OVER_A_NIL: "og {whose} nul kan ikke vælte i dette stik, så {jeg} går over",
    Kind.TAKES_IN_TIME: "og venter {jeg} med {move}, kan {suit} blive trumfet næste gang",
    Kind.THIRD_HAND_HIGH: "og {who} spiller sidst, så {jeg} går højt op",
    Kind.FINESSES: "så {jeg} prøver med {move} og gemmer {card}",
    Kind.RUFFS: "så {jeg} trumfer",
    Kind.RUFFS_HIGH: "og {move} er sværere at trumfe over end {card}",
    Kind.PARTNER_IS_AHEAD: "men {whose} kort fører, så {jeg} sparer på {mine} egne",
    Kind.CANNOT_GO_OVER: "men {jeg} kan ikke gå over og sparer derfor på de bedre kort",
    Kind.FEARS_AN_OVERRUFF: (
        "men {who} har ikke flere {cards_suit} og kan måske trumfe over, hvis {jeg} trumfer"
    ),
    Kind.SECOND_HAND_LOW: "men {who} spiller sidst, så {jeg} lægger lavt og gemmer {card}",
    Kind.SECOND_HAND_DISCARDS: "men {who} spiller sidst, så {jeg} kaster af og gemmer trumfen",
    Kind.KEEPS_A_SURE_TRICK: "men {card} er et sikkert stik og kan vente",
    Kind.HOLDS_BACK: "men {jeg} venter med {card}",
    Kind.PLAYS_LOW: "så {jeg} spiller lavt i {suit}",
    Kind.PLAYS_HIGH: "så {jeg} spiller højt i {suit}",
    Kind.STAYS_UNDER: "så {jeg} går ikke over",
    Kind.UNLOADS: "så {jeg} skiller {mig} af med {move}, mens kortet ikke kan tage stikket",
    Kind.UNLOADS_EARLY: "så {jeg} skiller {mig} af med {move} nu, hvor en anden nok går over",
    Kind.KEEPS_A_LOW: "så {jeg} spiller {move} og beholder {card}",
    Kind.UNDERPLAYS: "og {who} kan lettere gå under {card} end under {move}",
    Kind.COVERS: "så {jeg} dækker med {move}",
    Kind.KEEPS_COVER: "så {jeg} gemmer {card} som dækning",
}
BARE_ACTS = {kind: act.partition(" ")[2] for kind, act in ACTS.items()} | {
    Kind.LEADS_A_SEQUENCE: "{move} kan presse kulørens højeste kort ud",
    Kind.LEADS_FOR_AN_HONOUR: "{move} kan presse et højt kort ud",
    Kind.GOES_OVER: "{jeg} går efter stikket med {move}",
    Kind.SECOND_HAND_DISCARDS: "{who} spiller sidst, så {jeg} kaster af",
    Kind.TAKES_THE_LEAD: "{jeg} går over {partners} kort og kan selv få udspillet",
    Kind.COVERS: "{move} kan dække {whose} nul",
    Kind.KEEPS_COVER: "{jeg} gemmer {card} som dækning for {whose} nul",
}
SAVES_COVER = "{whose} nul er ikke i fare i dette stik, så {jeg} sparer på dækningen"
# Beside another reason, an act names its aim in passing, and not as all that matters.
IN_PASSING = {
    Stake.PARTNERS_NIL: {
        Kind.COVERS: BARE_ACTS[Kind.COVERS],
        Kind.KEEPS_COVER: BARE_ACTS[Kind.KEEPS_COVER],
        Kind.SAVES_COVER: SAVES_COVER,
        Kind.LEADS_TO_A_VOID: "{who} har ikke flere {suit}, så udspillet truer næppe nullet",
    },
    Stake.BAGS: {Kind.UNLOADS: "{jeg} skiller {mig} af med {move}, som ellers kan give en pose"},
    Stake.THEIR_NIL: {
        Kind.PLAYS_LOW: "{jeg} spiller lavt mod {whose} nul",
        Kind.STAYS_UNDER: "{jeg} går ikke over, og det presser {whose} nul",
        Kind.KEEPS_A_LOW: "{jeg} beholder {card} til at presse {whose} nul med",
        Kind.UNDERPLAYS: "{who} har budt nul og kan lettere gå under {card} end under {move}",
    },
}

# These foretell nothing.
UNSEARCHED = {kind: "{aim}, " + act for kind, act in ACTS.items()} | {
    Kind.AT_RANDOM: "{jeg} spiller på må og få, som det sker af og til på Let",
    Kind.JUDGEMENT: "{aim}; valget af {choice} er et skøn",
    Kind.SAVES_COVER: SAVES_COVER,
}

NO_EVENT = {
    Kind.LEVEL: "der er ingen klar forskel på {move} og {rival}",
    Kind.LEVEL_UNDER: "{jeg} kan ikke gå over, og der er ingen klar forskel på {move} og {rival}",
    Kind.LEVEL_BEHIND: "{whose} kort fører, og {jeg} får ikke meget ud af at gå over",
    Kind.LEVEL_FOR_THE_MATCH: "chancen for at vinde kampen er næsten ens med {move} og {rival}",
    Kind.AS_GOOD_AS_WON: "{vi} vinder næsten sikkert kampen, både med {move} og med {rival}",
    Kind.AS_GOOD_AS_LOST: "kampen er svær at redde, både med {move} og med {rival}",
    Kind.SLIGHT: "{move} er kun en smule bedre end {rival}",
    Kind.CUSTOM: "der er ikke stor forskel på {move} og {rival}, og {move} er det naturlige kort",
    Kind.GAIN: "{choice} giver {gain} end {rival}",
    Kind.LOW_AGAINST_NIL: "{move} er lavere end {rival} og presser {whose} nul mere",
}
LEVEL_IN_THE_MATCH = {Kind.LEVEL_FOR_THE_MATCH, Kind.AS_GOOD_AS_WON, Kind.AS_GOOD_AS_LOST}
NO_GAIN = {Kind.LEVEL, Kind.LEVEL_UNDER, Kind.LEVEL_BEHIND, Kind.CUSTOM, *LEVEL_IN_THE_MATCH}

# The sentence for the stake follows these.
TRICK_EVENTS = {
    Kind.TAKE: "{move} tager stikket",
    Kind.FIGHT: "{move} giver {os} bedre chance for stikket end {rival}",
    Kind.TRUMP: "{jeg} trumfer, for så har {vi} bedre chance for stikket",
    Kind.TRUMP_HIGH: "{jeg} trumfer med {move}, for {who} kan måske trumfe over {rival}",
    Kind.HELP_PARTNER: "{who} kan måske slå {partners} kort, så {jeg} går selv efter stikket",
    Kind.GIVE_UP_NIL: "{jeg} ofrer {mit} nul for at få stikket",
    Kind.CASH: "{move} kan tage et stik nu, men får måske ikke chancen senere",
    Kind.TAKE_FROM_NIL: "{whose} stik tæller ikke med i kontrakten, så {jeg} går over",
    Kind.RIVAL_RUFFED: "{jeg} holder {rival} tilbage, for {who} kan måske trumfe kortet",
    Kind.RIVAL_OVERRUFFED: "{jeg} trumfer ikke med {rival}, for {who} kan måske trumfe over",
    Kind.LEAD_FOR_RUFF: "{jeg} spiller {suit} ud, så {who} får chancen for at trumfe",
    Kind.LEAD_TO_PARTNER: "{jeg} spiller {move} ud, så {who} får chancen for at tage stikket",
    Kind.LET_PARTNER_RUFF: "{who} kan måske trumfe, og så kan {rival} tage et andet stik",
    Kind.LEAVE_TO_PARTNER: "{who} kan få dette stik, og så kan {rival} tage et andet",
    Kind.PARTNERS_TRICK: "{who} har allerede stikket, så {jeg} gemmer {rival}",
    Kind.WIN_CHEAPLY: "{move} kan tage stikket, og så kan {rival} tage et til",
    Kind.KEEP: "{jeg} gemmer {rival}, som kan tage et stik senere",
    Kind.TRUST_PARTNER: "{who} kan måske tage stikket, så {jeg} kaster {move} og beholder trumfen",
    Kind.KEEP_TRUMP: "{jeg} trumfer ikke, for med trumfen i behold kan {vi} få flere stik i alt",
    Kind.DISCARD_FOR_TRUMPS: (
        "{jeg} trumfer ikke, men kaster {move}, for så kan {mine} spar tage flere stik i alt"
    ),
    Kind.GUARD: "{jeg} beholder {rival} som dækning for {card}, der så oftere får et stik",
    Kind.WAIT: "{card} får oftere et stik, hvis {jeg} ikke spiller {rival_or_it} ud nu",
    Kind.EXIT: (
        "{jeg} giver udspillet fra {mig}, for {jeg} kan få flere stik på spar, "
        "når de andre spiller ud"
    ),
    Kind.EXIT_TO_PARTNER: (
        "{who} kan måske tage stikket, og {jeg} får lettere stik på spar, når andre spiller ud"
    ),
    Kind.LED_INTO: (
        "{jeg} lader stikket gå, så {de} skal spille ud, og så kan {jeg} tage flere stik i alt"
    ),
    Kind.DRIVE_OUT: "{move} kan presse et højere kort ud, så {vi} får flere stik i {suit} senere",
    Kind.FORCE_A_TRUMP: "bruger {who} {a_trump} på {move}, får {vi} lettere stik på spar senere",
    Kind.MAKE_WAY: "{jeg} slipper af med {move}, som ellers kan stå i vejen for {whose} stik",
    Kind.RUFF_LATER: "{jeg} skiller {mig} af med {suit} for at kunne trumfe kuløren senere",
    Kind.PARTNER_RUFFS_LATER: "{jeg} spiller {suit}, så {who} måske kan trumfe kuløren senere",
    Kind.DRAW_TRUMPS: "{jeg} trækker trumf, så {de} får færre stik på {egen} spar",
    Kind.SPARE_TRUMPS: "{jeg} trækker ikke trumf, for så kan {who} få flere stik på spar",
    Kind.DUCK: "{jeg} spiller {move} og ikke {rival} for at undgå stikket",
    Kind.GET_BEATEN: "{jeg} vil helst undgå stikket, og {move} tager det sjældnere end {rival}",
    Kind.SHED: "{jeg} slipper af med {move}, som ellers kan tage et stik senere",
    Kind.WIN_HIGH: (
        "{vi} får nok stikket alligevel, så {jeg} bruger {move} nu og kan undgå et ekstra senere"
    ),
    Kind.KEEP_LOW: "med {rival} i behold kan {jeg} undgå at tage et stik i {rivals_suit} senere",
    Kind.KEEP_EXIT: "{jeg} gemmer {rival} til at komme af med udspillet senere",
    Kind.AVOID_LEAD: "{jeg} vil helst undgå stikket, for {mit} udspil bagefter giver {os} flere",
    Kind.DISCARD_LATER: (
        "{jeg} skiller {mig} af med {suit} for at kunne kaste af, når kuløren kommer igen"
    ),
    Kind.DISCARD_A_WINNER: (
        "{jeg} slipper af med {move} og kan kaste {card}, næste gang der spilles {suit}"
    ),
}

# These name their stake themselves.
NIL_EVENTS = {
    Kind.COVER: "{whose} kort fører, så {jeg} stikker det for at redde nullet",
    Kind.COVER_AHEAD: "{move} {covers_better} i dette stik end {rival}",
    Kind.KEEP_COVER: "{jeg} gemmer {rival} til at dække {whose} nul med senere",
    Kind.RUFF_TO_COVER: (
        "{jeg} skiller {mig} af med {suit} for at kunne dække {whose} nul med en trumf senere"
    ),
    Kind.LET_NIL_SHED: "på {move} kan {who} slippe af med et kort, der ellers vælter nullet",
    Kind.SHED_BAD_LEAD: (
        "{jeg} slipper af med {move} nu, for som udspil senere kan kortet vælte {whose} nul"
    ),
    Kind.SHED_RUFFED_LEAD: (
        "{jeg} slipper af med {move}, for som udspil kan kortet tvinge {who} til at trumfe, "
        "og så ryger nullet"
    ),
    Kind.LEAD_FOR_NIL: "{jeg} går efter stikket, så {de} ikke får udspillet mod {whose} nul",
    Kind.NO_LEAD_FOR_NIL: (
        "{jeg} vil helst undgå stikket, for {mit} næste udspil kunne vælte {whose} nul"
    ),
    Kind.STAY_UNDER_NIL: "{whose} kort fører, så {jeg} bliver under for at vælte nullet",
    Kind.NO_RUFF_OF_NIL: "{jeg} trumfer ikke, for det kunne redde {whose} nul",
    Kind.LEAVE_TO_NIL: "{jeg} går ikke over, for så kan {who} ende med stikket, og nullet vælter",
    Kind.PRESS: "{move} kan tvinge {who} til at tage stikket, og så er nullet væltet",
    Kind.KEEP_TO_PRESS: "{jeg} gemmer {rival}, som kan vælte {whose} nul senere",
    Kind.SHED_RESCUER: "{jeg} slipper af med {move}, som ellers kan komme til at redde {whose} nul",
    Kind.DRAW_RESCUER: "{jeg} trækker trumf først, for en trumf kan ellers redde {whose} nul",
    Kind.NO_ESCAPE: "på {rival} kunne {who} slippe af med et kort, der ellers vælter nullet",
    Kind.LEAD_TO_PRESS: "{jeg} går efter stikket for selv at kunne spille ud mod {whose} nul",
    Kind.WEAR_DOWN: "{jeg} spiller {suit} nu, så {whose} nul kan vælte, når kuløren kommer igen",
}

# A second reason that is no event stands after the stake, or first if it can be seen.
ASIDES = {
    Kind.ALSO_GAINS: "{move} giver også {gain}",
    Kind.WORTH_THE_PRICE: "{price}, men det er det værd",
    Kind.MAKES_ROOM: "et lavt bud giver {os} friere hænder til at {goal}",
    Kind.NIL_WOULD_GO: "et stik vil dog koste {mit} nul",
    Kind.NIL_UNMOVED: "valget betyder ikke meget for {whose} nul",
}
LACK = "{need} til kontrakten"
SIGHTS = {
    Kind.TRICKS_LACK: LACK,
    Kind.CONTRACT_IS_MADE: "kontrakten er hjemme, så flere stik er poser",
    Kind.CONTRACT_IS_LOST: "{vores} kontrakt kan ikke længere nås",
    Kind.SPADES_SUFFICE: "{jeg} har trumf nok til at sikre kontrakten",
    Kind.PARTNER_AHEAD: "{whose} kort fører",
    Kind.PARTNER_HIGHEST: "{whose} kort er det højeste, der er tilbage i kuløren",
    Kind.OUT_OF_REACH: "{jeg} kan ikke gå over",
    Kind.HIGHEST_UNDER: "{move} er {mit} højeste kort, der ikke går over",
    Kind.NIL_IS_SAFE: "med {move} er {mit} nul ikke i fare i dette stik",
    Kind.NIL_IS_BROKEN: "{jeg} har budt nul, så {mine} stik tæller ikke med i kontrakten",
    Kind.IS_VOID: "{who} har ikke flere {cards_suit}",
    Kind.NEAR_THE_TARGET: "{vi} mangler kun {count} point",
    Kind.THEY_ARE_NEAR: "{de} mangler kun {count} point",
    Kind.FAR_AHEAD: "{vi} fører med {count} point",
    Kind.FAR_BEHIND: "{vi} er {count} point bagud",
    Kind.PARTNER_BID_NIL: "{who} har budt nul, så {jeg} skal selv tage stikkene",
    Kind.STAKES_THE_NIL: "{jeg} går efter stikket, selv om et stik koster {mit} nul",
    Kind.FEW_TRUMPS: "{jeg} har {spades}, og de andre kan trumfe {mine} høje kort",
    # These are only in stored reasons.
    Kind.VOID_BEFORE_PARTNER: "{who} har ikke flere {cards_suit}, men {partner} spiller bagefter",
    Kind.HIGHEST_LEAD: "kun en trumf kan slå {move}",
    Kind.UNBEATABLE_LEAD: "ingen kan slå {move}",
}

COUNTED_BIDS = {
    Kind.COUNT: "{jeg} regner med {counted}",
    Kind.HOPEFUL_COUNT: "{jeg} satser på {counted}",
    Kind.CAUTIOUS_COUNT: "{jeg} byder forsigtigt og regner kun med {counted}",
    Kind.CROWDED_COUNT: "de andre har budt {count} stik, så {jeg} regner kun med {counted}",
    Kind.LEAST_BESIDE_NIL: "hånden er svag, men {who} har budt nul, og én af {os} må tage stik",
    Kind.LEAST_BID: "hånden er svag, men {card} kunne koste {mig} et nul",
    Kind.LEAST_CONTRACT: "{vi} skal byde mindst {count} tilsammen, så {jeg} kan ikke byde lavere",
    Kind.NIL_BID: "{jeg} har {spades} og intet sikkert stik, og et nul giver {worth} point",
    Kind.BOLD_NIL: "et nul giver {worth} point, så {jeg} satser på at slippe af med {card}",
    Kind.GUARDED_NIL: (
        "{jeg} har {spades} og kan gemme {card} bag {guards} små kort, "
        "så {jeg} satser på et nul, der giver {worth} point"
    ),
}

MATCH_BIDS = {
    Kind.SAVING_BID: (
        "byder {jeg} {rival}, står {de} til at vinde kampen, men {choice} kan forhindre det"
    ),
    Kind.WINNING_BID: "holder alle bud, står {vi} til at vinde kampen, så {choice} er nok",
    Kind.REACHING_BID: "holder {choice}, kan {vi} nå målet i denne runde",
    Kind.BOLD_FOR_MATCH: "som kampen står, satser {jeg} på {choice} frem for {rival}",
    Kind.CAREFUL_FOR_MATCH: "som kampen står, nøjes {jeg} med {choice} frem for {rival}",
    Kind.BLIND_BID: (
        "{vi} er {count} point bagud, og kampen kan slutte nu, så {jeg} satser på de {worth} "
        "point, som et blindt nul giver"
    ),
    Kind.LOOK_FIRST: "et blindt nul ryger for det meste, og så koster det {worth} point",
}

# These have their figures in them.
WEIGHED_BIDS = {
    Kind.RICHER_BID: (
        "{choice} giver {more_points} point mere end {rival}, "
        "og kontrakten holder i ca. {chance} af tilfældene"
    ),
    Kind.NIL_PAYS: "et nul giver {worth} point og holder i ca. {chance} af tilfældene",
    Kind.NIL_TOO_RISKY: "et nul holder kun i ca. {rivals_chance} af tilfældene",
}

# Beside a reason that says the rest.
SHORTER = {
    Kind.TRUST_PARTNER: "{who} kan måske tage stikket",
    Kind.NIL_BID: "{jeg} har {spades} og intet sikkert stik",
    Kind.BOLD_NIL: "faren ved et nul er {card}",
    Kind.GUARDED_NIL: "{jeg} har {spades} og kan gemme {card} bag {guards} små kort",
}

SENTENCES = FORCED | UNSEARCHED | NO_EVENT | TRICK_EVENTS | NIL_EVENTS | ASIDES | SIGHTS
SENTENCES |= COUNTED_BIDS | MATCH_BIDS | WEIGHED_BIDS

GOALS = {
    Stake.CONTRACT: "klare kontrakten",
    Stake.THEIR_CONTRACT: "vælte {deres} kontrakt",
    Stake.BOTH_CONTRACTS: "klare {vores} kontrakt og vælte {deres}",
    Stake.OWN_NIL: "holde {mit} nul",
    Stake.PARTNERS_NIL: "redde {whose} nul",
    Stake.THEIR_NIL: "vælte {whose} nul",
    Stake.BAGS: "undgå poser",
    Stake.THEIR_BAGS: "give {de_andre} poser",
    Stake.ALL_BAGS: "lade {de_andre} få poserne",
    Stake.EXTRA_TRICKS: "tage ekstra stik",
}
WIN_THE_MATCH = "vinde kampen"
AIM, AIM_FOR_THE_MATCH = "det gælder om at {goal}", "kampen kan blive afgjort nu, og {aim}"
NEED, OWN_NEED = "{vi} mangler {tricks}", "{jeg} mangler selv {tricks}"

# What follows an event. Any other stake gets `LIKELIER`.
STAKES = {
    Stake.CONTRACT: LACK,
    Stake.OWN_NIL: "det hjælper {mit} nul",
    Stake.BAGS: "det sparer {os} for poser",
    Stake.THEIR_BAGS: "det giver {de_andre} flere poser",
    Stake.ALL_BAGS: "det giver færre poser til {os} og flere til {de_andre}",
    Stake.EXTRA_TRICKS: "ekstra stik giver point og ingen straf",
}
LIKELIER = "det øger chancen for at {goal}"
MATCH_HANGS_ON = {
    Stake.CONTRACT: "kampen kan afhænge af, om {vi} klarer kontrakten",
    Stake.THEIR_CONTRACT: "kampen kan afhænge af, om {vi} vælter {deres} kontrakt",
    Stake.BOTH_CONTRACTS: "kampen kan afhænge af, hvem der klarer kontrakten",
    Stake.OWN_NIL: "kampen kan afhænge af {mit} nul",
    Stake.PARTNERS_NIL: "kampen kan afhænge af {whose} nul",
    Stake.THEIR_NIL: "kampen kan afhænge af {whose} nul",
    Stake.BAGS: "kampen kan afhænge af {vores} poser",
    Stake.THEIR_BAGS: "kampen kan afhænge af {deres} poser",
    Stake.ALL_BAGS: "kampen kan afhænge af poserne",
    Stake.EXTRA_TRICKS: "kampen kan afhænge af de ekstra stik",
}
PRICES = {
    Stake.BAGS: "{move} kan koste poser",
    Stake.CONTRACT: "{move} kan koste {vores} kontrakt",
    Stake.OWN_NIL: "{move} er farligere for {mit} nul",
    Stake.PARTNERS_NIL: "{move} er farligere for {whose} nul",
    Stake.THEIR_NIL: "{move} gør {whose} nul sikrere",
}
SMALL_GAP = "{rival} er dog et næsten lige så godt valg"
THE_IDEA = "Tanken bag: "
ASSURED = "spillet tyder på, at kontrakten holder"
DECIDES_THE_MATCH = "det kan afgøre kampen"

# What `Kind.GAIN` says is gained. Any other stake gets `BETTER_CHANCE`.
GAINS = {
    Stake.BAGS: "i snit færre poser til {os}",
    Stake.THEIR_BAGS: "i snit flere poser til {de_andre}",
    Stake.ALL_BAGS: "i snit færre poser til {os} og flere til {de_andre}",
    Stake.EXTRA_TRICKS: "i snit flere stik",
}
BETTER_CHANCE = "bedre chance for at {goal}"
MORE_POINTS = "{choice} giver i snit flere point end {rival}"
UNNAMED_GAIN = MORE_POINTS + ", men der er ingen enkel forklaring"
# A card of another suit may be the safer one without being the higher.
COVERS_BETTER, IS_SAFER = "dækker {whose} nul bedre", "er sikrere for {whose} nul"

CHANCES = (
    "chancen for at {goal} er ca. {chance} med {choice} mod {rivals_chance} med {rivals_choice}"
)
BAG_COUNTS = "{pair} får i snit {bags} poser med {choice} mod {rivals_bags} med {rival}"
