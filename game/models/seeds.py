import secrets

SEED_LENGTH = 64


def new_seed() -> str:
    return secrets.token_hex(SEED_LENGTH // 2)
