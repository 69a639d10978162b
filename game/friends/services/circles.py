"""Founding, joining and leaving a circle. Each write holds the circle."""

from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef

from game.friends.models import Circle, Member, OldLink, new_invitation
from game.rules.names import told_apart
from game.services import locking
from game.services.errors import Refused

MOST_MEMBERS = 50
MOST_CIRCLES = 10  # that one player is in


@transaction.atomic
def found(player_id: UUID, circle_name: str, name: str) -> Circle:
    """Founds a circle, with the player as its first member."""
    locking.lock_unmerged_player(player_id)
    # A founder who is alone in a circle of that name gets that one, as after a double tap.
    for circle in Circle.objects.filter(name=circle_name, members__player=player_id):
        if circle.members.count() == 1:
            return circle
    _require_room(player_id)
    circle = Circle.objects.create(name=circle_name)
    circle.members.create(player_id=player_id, name=told_apart(name, []))
    return circle


@transaction.atomic
def join(invitation: str, player_id: UUID, name: str) -> Circle:
    locking.lock_unmerged_player(player_id)
    if (circle := Circle.objects.filter(invitation=invitation).select_for_update().first()) is None:
        raise Refused("Linket virker ikke længere. Bed om et nyt.")
    members = list(circle.members.all())
    if any(each.player_id == player_id for each in members):
        return circle
    if len(members) >= MOST_MEMBERS:
        raise Refused(f"Kredsen er fuld. Der er plads til {MOST_MEMBERS}.")
    _require_room(player_id)
    name = told_apart(name, (each.name for each in members))
    circle.members.create(player_id=player_id, name=name)
    return circle


@transaction.atomic
def remove(asking: Member, member_id: int) -> None:
    """Removes a member: oneself, or as the founder anybody. The last one takes the circle along."""
    members = held_members(asking.circle_id)
    if member_id != asking.pk:
        _require_founder(asking, members)
    Member.objects.filter(circle=asking.circle_id, pk=member_id).delete()
    if [each.pk for each in members] == [member_id]:
        Circle.objects.filter(pk=asking.circle_id).delete()


@transaction.atomic
def renew_link(asking: Member, seen: str) -> None:
    """Gives the circle a new link, if the page showed the current one as `seen`."""
    _require_founder(asking, held_members(asking.circle_id))
    # The second half of a double tap finds another link, and so it is renewed once.
    circle = Circle.objects.filter(pk=asking.circle_id, invitation=seen)
    if circle.update(invitation=new_invitation()):
        OldLink.objects.create(invitation=seen, circle_id=asking.circle_id)


def forget(player_id: UUID) -> None:
    """Venner's part of deleting a player."""
    for member in Member.objects.filter(player=player_id).order_by("circle"):
        remove(member, member.pk)


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    """Venner's part of making two players one. In a circle of both, the earlier member stays."""
    both = Member.objects.filter(player__in=(leaving_id, staying_id))
    list(Circle.objects.filter(pk__in=both.values("circle")).select_for_update())
    both.filter(Exists(both.filter(circle=OuterRef("circle"), pk__lt=OuterRef("pk")))).delete()
    both.update(player_id=staying_id)


def held_members(circle_id: UUID) -> list[Member]:
    Circle.objects.filter(pk=circle_id).select_for_update().exists()
    return list(Member.objects.filter(circle=circle_id))


def _require_founder(asking: Member, members: list[Member]) -> None:
    if members[:1] != [asking]:
        raise Refused("Det kan kun kredsens stifter gøre.")


def _require_room(player_id: UUID) -> None:
    if Member.objects.filter(player=player_id).count() >= MOST_CIRCLES:
        raise Refused(f"Du kan højst være med i {MOST_CIRCLES} kredse. Forlad en af dem først.")
