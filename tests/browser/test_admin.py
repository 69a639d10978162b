"""The admin beside a colleague, after a lost login, and with a double tap."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from game import days
from game.models import DailySeed
from spades_site.content.models import Question, Section
from tests.browser.looks import DESKTOP, assert_accessible
from tests.support.editing import PASSWORD, admin_url, make_editor

TEXT = 'Blåbær & "klør" 😀\n\n<b>Andet afsnit</b>'


@pytest.fixture
def at_work(new_page):
    def open_page(name, address):
        make_editor(name)
        page = new_page(DESKTOP)
        page.goto(address)
        log_in(page, name)
        page.wait_for_url(f"**{address}")
        return page

    return open_page


def log_in(page, name, password=PASSWORD):
    page.get_by_label("Brugernavn").fill(name)
    page.get_by_label("Adgangskode").fill(password)
    press(page, "Log ind")


def press(page, name="Gem"):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def row(page, entry):
    return page.locator("#result_list tr", has_text=str(entry))


def test_enter_in_a_list_saves_its_numbers(at_work):
    first = Question.objects.first()
    page = at_work("rikke", admin_url(Question, "changelist"))
    row(page, first).locator("[type=number]").fill("900")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert Question.objects.get(pk=first.pk).position == 900


def test_a_stale_list_keeps_the_colleagues_changes_and_names_the_conflict(at_work):
    first, second, third, doomed = Question.objects.all()[:4]
    rikke, bo = (at_work(name, admin_url(Question, "changelist")) for name in ("rikke", "bo"))
    row(bo, first).locator("[type=number]").fill("900")
    row(bo, second).locator("[name$=published][type=checkbox]").uncheck()
    press(bo)
    doomed.delete()

    row(rikke, first).locator("[type=number]").fill("800")
    row(rikke, third).locator("[type=number]").fill("700")
    press(rikke)
    expect(rikke.locator("#result_list")).to_contain_text("Ændret til 900 af bo")
    expect(rikke.locator(".messagelist")).to_contain_text(f"»{second}« er blevet ændret af bo")
    expect(row(rikke, first).locator("[type=number]")).to_have_value("800")
    press(rikke)
    stored = (Question.objects.get(pk=each.pk) for each in (first, second, third))
    assert [(each.position, each.published) for each in stored] == [
        (800, True),
        (second.position, False),
        (700, True),
    ]


def test_a_days_form_neither_overwrites_a_colleague_nor_cuts_the_seed(at_work):
    day = DailySeed.objects.create(day=days.today() + timedelta(3))
    address = f"/admin/game/dailyseed/{day.pk}/change/"
    rikke, bo, ulla = (at_work(name, address) for name in ("rikke", "bo", "ulla"))
    bo.get_by_label("Frø:").fill("Bos helt eget og lange frø")
    press(bo)

    press(ulla, "Bland nye kort")
    rikke.get_by_label("Frø:").fill("Rikkes helt eget og lange frø")
    press(rikke)
    for page in (ulla, rikke):
        expect(page.locator(".errorlist")).to_contain_text("ændret af bo, mens du havde den åben")
    expect(rikke.get_by_label("Frø:")).to_have_value("Rikkes helt eget og lange frø")
    assert DailySeed.objects.get(pk=day.pk).seed == "Bos helt eget og lange frø"

    rikke.get_by_label("Frø:").clear()
    rikke.keyboard.insert_text("x" * 70)
    press(rikke)
    expect(rikke.locator(".errorlist")).to_have_text("Et frø har højst 64 tegn. Dit har 70.")
    rikke.get_by_label("Frø:").fill("x" * 64)
    press(rikke)
    assert DailySeed.objects.get(pk=day.pk).seed == "x" * 64


@pytest.mark.parametrize("mishap", ["login expired", "new login in another tab", "text deleted"])
def test_typed_text_outlives(at_work, mishap, console_errors):
    question = Question.objects.get(question="Hvad er nul?")
    page = at_work("rikke", admin_url(Question, "change", question.pk))
    page.get_by_label("Svar:").fill(TEXT)
    if mishap == "text deleted":
        colleague = at_work("bo", admin_url(Question, "delete", question.pk))
        press(colleague, "Ja, jeg er sikker")
    else:
        Session.objects.all().delete()
    if mishap == "new login in another tab":
        other = page.context.new_page()
        other.goto("/admin/")
        log_in(other, "rikke")
    press(page)
    if mishap == "login expired":
        log_in(page, "rikke", "forkert")
        expect(page.get_by_role("status")).to_contain_text("ikke gemt endnu")
        log_in(page, "rikke")
    assert TEXT in page.get_by_label("Det, du skrev").input_value()
    assert_accessible(page)
    press(page, "Gem nu")
    assert Question.objects.get(pk=question.pk).answer == TEXT
    console_errors[:] = [error for error in console_errors if "403" not in error]


def test_a_double_save_adds_one_text(at_work):
    page = at_work("rikke", admin_url(Question, "add"))
    page.get_by_label("Spørgsmål:").fill("Én gang?")
    page.get_by_label("Svar:").fill("Ja.")
    # The first tap reaches the server, and the second replaces it before its answer is shown.
    page.evaluate("""async () => {
      const save = document.querySelector("[name=_save]");
      const body = new URLSearchParams(new FormData(save.form, save));
      await fetch(location.href, { method: "POST", body, redirect: "manual" });
    }""")
    press(page)
    expect(page.locator(".messagelist")).to_contain_text("sendt to gange")
    assert Question.objects.filter(question="Én gang?").count() == 1


def test_a_moved_page_is_found_and_a_withdrawn_one_warns_of_its_links(
    at_work, page, console_errors
):
    section = Section.objects.get(slug="historie")
    Question.objects.create(question="Hvornår?", answer="[Se](/hjaelp/historie/)", published=True)
    editor = at_work("rikke", admin_url(Section, "change", section.pk))
    editor.get_by_label("Adresse:").fill("fortiden")
    press(editor, "Gem og fortsæt med at redigere")
    expect(editor.locator(".links-here")).to_contain_text("»Hvornår?«")
    page.goto("/hjaelp/historie/")
    assert page.url.endswith("/hjaelp/fortiden/")

    editor.get_by_label("Udgivet").uncheck()
    press(editor)
    expect(editor.locator(".messagelist")).to_contain_text(
        "»Hvornår?« linker til /hjaelp/historie/"
    )
    assert page.goto("/hjaelp/historie/").status == 404
    page.get_by_role("link", name="Til hjælpen").click()
    expect(page.locator("#hjaelp")).to_be_visible()
    console_errors[:] = [error for error in console_errors if "404" not in error]


def test_the_admin_asks_for_the_operator_whom_the_privacy_page_then_names(at_work, page):
    editor = at_work("rikke", "/admin/")
    expect(editor.locator(".messagelist")).to_contain_text("Bed en superbruger")
    User.objects.update(is_superuser=True)
    editor.reload()
    editor.get_by_role("link", name="Udfyld dem her").click()
    editor.get_by_label("Navn:").fill("Klør & <b>Co.</b>")
    editor.get_by_label("Kontakt:").fill("post@spades.example\nGade 1")
    press(editor)
    editor.goto("/admin/")
    expect(editor.locator("body")).not_to_contain_text("mangler navn")
    page.goto("/privatliv/")
    expect(page.get_by_role("main")).to_contain_text("Klør & <b>Co.</b>post@spades.exampleGade 1")
