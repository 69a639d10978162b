from typing import Any

from spades_site.operations import keys
from spades_site.operations.management.asking import AskingCommand


class Command(AskingCommand):
    help = (
        "Lets the site start without a key that is lost or has leaked. Whoever has a cookie "
        "signed with it becomes a new player, for good."
    )
    otherwise = "No key was given up."

    def go_on(self, **options: Any) -> None:
        keys.give_up_the_lacking()
        self.stdout.write("The site now needs only the keys that this command was given.")
