import re

from spades_site.content.admin.entry import VERSIONS_A_PAGE
from spades_site.content.history import Piece
from spades_site.content.models import Question, Section, Version
from tests.support.editing import admin_url, edit, errors


def steps(editor, entry, **query):
    return editor.get(admin_url(type(entry), "history", entry.pk), query).context["steps"]


def shown_in(page):
    form = page.context["adminform"].form
    return {field.name: field.value() for field in form if field.value() is not None}


def restore(editor, model, version, **changes):
    """Opens a version, and saves the form as it is shown."""
    address = admin_url(model, "restore", version.pk)
    return editor.post(address, shown_in(editor.get(address)) | changes)


def test_the_history_tells_who_changed_what(editor, question):
    edit(editor, question, answer=question.answer.replace("eneste", "<b>"), published=False)
    latest, first = steps(editor, question)
    assert (latest.version.saved_by.username, first.version.saved_by) == ("rikke", None)
    assert latest.changes["udgivet"] == [Piece("removed", "ja"), Piece("added", "nej")]
    changed = [piece for piece in latest.changes["svar"] if piece.kind != "same"]
    assert changed == [Piece("removed", " eneste"), Piece("added", " <b>")]
    assert "<ins> &lt;b&gt;</ins>" in editor.get(admin_url(Question, "history", question.pk)).text


def test_the_first_text_can_be_restored_and_the_restoring_undone(editor, question):
    original = question.answer
    edit(editor, question, answer="Andet", position=7)
    first = steps(editor, question)[-1].version
    editor.get(admin_url(Question, "restore", first.pk))
    assert Question.objects.get(pk=question.pk).answer == "Andet"
    restore(editor, Question, first)
    question.refresh_from_db()
    assert (question.answer, question.position) == (original, 7)
    answers = [step.version.values["answer"] for step in steps(editor, question)]
    assert answers == [original, "Andet", original]


def test_a_long_history_comes_in_pages(editor, question):
    for number in range(VERSIONS_A_PAGE + 1):
        edit(editor, question, answer=f"Svar {number}")
    assert all(step.changes for step in steps(editor, question))
    assert len(steps(editor, question, side=2)) == 2


def test_deleted_entries_come_back_with_their_history(editor, question):
    other = Question.objects.first()
    edit(editor, question, answer="Sidste udgave")
    chosen = {"action": "delete_selected", "_selected_action": [question.pk], "post": "yes"}
    editor.post(admin_url(Question, "changelist"), chosen)
    editor.post(admin_url(Question, "delete", other.pk), {"post": "yes"})
    gone = list(editor.get(admin_url(Question, "deleted")).context["gone"])
    assert [version.title for version in gone] == [other.question, question.question]
    for version in gone:
        restore(editor, Question, version)
    assert Question.objects.published().get(pk=question.pk).answer == "Sidste udgave"
    assert len(steps(editor, question)) == 2
    assert not editor.get(admin_url(Question, "deleted")).context["gone"]


def test_a_deleted_page_whose_address_is_taken_can_come_back_under_another(editor):
    old = Section.objects.get(slug="historie")
    editor.post(admin_url(Section, "delete", old.pk), {"post": "yes"})
    Section.objects.filter(slug="strategi").update(slug="historie")
    version = Version.objects.get()
    assert "allerede den adresse" in errors(restore(editor, Section, version))
    restore(editor, Section, version, slug="gammel")
    assert Section.objects.get(slug="gammel").body == old.body


def test_restoring_from_the_bin_after_a_colleague_is_a_conflict(editor, question):
    editor.post(admin_url(Question, "delete", question.pk), {"post": "yes"})
    bin_page = editor.get(admin_url(Question, "deleted")).text
    address = re.search(r'href="([^"]+)">Se og gendan', bin_page)[1]
    opened = shown_in(editor.get(address))
    restore(editor, Question, Version.objects.get(), answer="Kollegaens")

    assert "allerede hentet op af papirkurven" in editor.get(address, follow=True).text
    refused = editor.post(address, opened)
    assert "ændret af rikke, mens du havde den åben: »Svar«" in errors(refused)
    assert Question.objects.get(pk=question.pk).answer == "Kollegaens"
    editor.post(address, shown_in(refused))
    assert Question.objects.get(pk=question.pk).answer == question.answer


def test_an_old_wording_comes_back_at_todays_address(editor):
    page = Section.objects.get(slug="historie")
    title = page.title
    edit(editor, page, slug="baggrund", title="Baggrund")
    restore(editor, Section, steps(editor, page)[-1].version)
    page.refresh_from_db()
    assert (page.title, page.slug) == (title, "baggrund")


def test_a_version_belongs_to_its_own_kind(editor, question):
    edit(editor, question, answer="Andet")
    assert editor.get(admin_url(Section, "restore", Version.objects.first().pk)).status_code == 404
