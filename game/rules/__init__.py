"""The rules of partnership Spades. Pure and immutable: no Django and no I/O."""
