"""An upgrade revises the texts that are still a default, and leaves the editors' alone."""

import shutil
from importlib import import_module

import pytest
from django.core.management import call_command

from spades_site.content import defaults, services
from spades_site.content.models import DefaultText, Question, RelatedGame, Section, Version
from tests.support.editing import admin_url, edit

pytestmark = pytest.mark.django_db

NEW_QUESTION = '[tip]\nquestion = "Hvad er Tip?"\nanswer = "Et råd."\n\n[nul]'


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Changes one of the default files, as a new release would, and migrates."""
    folder = shutil.copytree(defaults.FOLDER, tmp_path / "defaults")
    monkeypatch.setattr(defaults, "FOLDER", folder)

    def run(file, old, new, *, migrate=True):
        text = (folder / f"{file}.toml").read_text("utf-8")
        assert old in text
        (folder / f"{file}.toml").write_text(text.replace(old, new), "utf-8")
        if migrate:
            call_command("migrate", verbosity=0)

    return run


def everything():
    return [list(model.objects.values()) for model in (*defaults.IDENTITY, Version, DefaultText)]


def test_a_new_site_has_each_default_once_and_a_restart_changes_nothing():
    for model, identity in defaults.IDENTITY.items():
        texts = defaults.read(model).values()
        assert [model.objects.filter(**values).count() for values in texts] == [1] * len(texts)
        assert model.objects.values(identity).distinct().count() == model.objects.count()
    before = everything()
    call_command("migrate", verbosity=0)
    assert everything() == before


def test_the_first_texts_still_have_their_keys():
    first = import_module("spades_site.content.migrations.0004_default_texts")
    assert set(first.QUESTIONS.split()) <= defaults.read(Question).keys()
    assert set(first.GAMES.split()) <= defaults.read(RelatedGame).keys()


def test_an_untouched_text_is_revised_and_keeps_its_history(upgrade, client, editor, question):
    upgrade("question", '"Hvad er nul?"', '"Hvad er et nulbud?"')
    question.refresh_from_db()
    assert question.question == "Hvad er et nulbud?"
    assert "Hvad er et nulbud?" in client.get("/spoergsmaal/").text
    assert "<ins>" in editor.get(admin_url(Question, "history", question.pk)).text


def test_a_site_that_skipped_a_release_and_one_that_did_not_end_alike(upgrade, question):
    upgrade("question", '"Hvad er nul?"', '"Anden udgave?"')
    upgrade("question", '"Anden udgave?"', '"Tredje udgave?"', migrate=False)
    upgrade("question", '"Tredje udgave?"', '"Fjerde udgave?"')
    assert Question.objects.get(pk=question.pk).question == "Fjerde udgave?"


def test_an_edited_text_is_left_alone(upgrade, editor, question):
    edit(editor, question, answer=f"{question.answer} Held og lykke!")
    upgrade("question", '"Hvad er nul?"', '"Hvad er et nulbud?"')
    assert Question.objects.get(pk=question.pk).question == "Hvad er nul?"
    assert not Question.objects.filter(question="Hvad er et nulbud?").exists()


def test_a_deleted_text_stays_deleted(upgrade):
    services.delete(Section.objects.get(slug="historie"))
    upgrade("section", "Historien om Spades", "Spillets historie")
    assert not Section.objects.filter(slug="historie").exists()


def test_saving_moving_hiding_and_linking_are_no_edits_of_the_wording(upgrade, editor):
    for section in Section.objects.all():  # a browser sends a form's lines with CRLF
        body = section.body.replace("\n", "\r\n")
        assert edit(editor, section, body=body, position=77).status_code == 302
    edit(editor, Section.objects.get(slug="historie"), slug="fortid", published=False)
    edit(
        editor, RelatedGame.objects.get(name="Whist"), address="https://w.example/", on_front=False
    )
    upgrade("section", 'label = "', 'label = "Ny ')
    upgrade("relatedgame", '"Whist"', '"Whistspil"')
    assert {(each.label[:3], each.position) for each in Section.objects.all()} == {("Ny ", 77)}
    assert not Section.objects.get(slug="fortid").published
    whist = RelatedGame.objects.get(name="Whistspil")
    assert (whist.address, whist.on_front) == ("https://w.example/", False)


def test_a_restored_wording_stands_until_the_default_changes_again(upgrade, editor, question):
    upgrade("question", '"Hvad er nul?"', '"Anden udgave?"')
    edit(editor, question)
    call_command("migrate", verbosity=0)
    assert Question.objects.get(pk=question.pk).question == "Hvad er nul?"
    upgrade("question", '"Anden udgave?"', '"Tredje udgave?"')
    assert Question.objects.get(pk=question.pk).question == "Tredje udgave?"


def test_a_new_default_is_added_last_and_only_once(upgrade):
    upgrade("question", "[nul]", NEW_QUESTION)
    added = Question.objects.published().last()
    assert added.question == "Hvad er Tip?"
    services.delete(added)
    upgrade("question", "Et råd.", "Et godt råd.")
    assert not Question.objects.filter(question="Hvad er Tip?").exists()


def test_a_new_default_yields_to_an_editors_own(upgrade):
    Question.objects.create(question="Hvad er Tip?", answer="Vores svar.")
    upgrade("question", "[nul]", NEW_QUESTION)
    upgrade("question", "Et råd.", "Et godt råd.")
    assert Question.objects.get(question="Hvad er Tip?").answer == "Vores svar."
