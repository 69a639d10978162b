"""The fitted files, which `manage.py fit_weights` makes."""

from pathlib import Path

FOLDER = Path(__file__).parent
