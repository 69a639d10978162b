"""A record built from the rules alone, so that it stays the same when the computers change."""

from game.rules import dealing
from game.rules.round import RoundState
from game.rules.scoring import Standing

SEED = "blåbærgrød"


def sample_record():
    """Everybody bids 3 and plays the lowest legal card, until a pair has 300."""
    standing, rounds = Standing(), []
    while (winner := standing.winner(300)) is None:
        number = len(rounds) + 1
        deal, dealer = dealing.deal(SEED, number), dealing.dealer(SEED, number)
        state = RoundState.replay(deal, dealer, [3, 3, 3, 3])
        while not state.board.over:
            state = state.after(state.legal_moves()[0])
        standing = standing.after(state.board)
        rounds.append(
            {
                "dealer": dealer,
                "hands": [[card.code for card in hand] for hand in deal],
                "bids": [3, 3, 3, 3],
                "played": [card.code for card in state.board.played],
                "tricks": list(state.board.won),
                "scores": list(standing.scores),
                "bags": list(standing.bags),
            }
        )
    return {
        "format": 1,
        "level": "medium",
        "target": 300,
        "status": ("won", "lost")[winner],
        "day": None,
        "fingerprint": dealing.fingerprint(SEED),
        "seed": SEED,
        "rounds": rounds,
    }
