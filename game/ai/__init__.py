"""The computer players. They import the rules alone, and see a `View`, never a deal."""
