"""The help pages and the editors' admin, in Chromium."""

import pytest
from playwright.sync_api import expect

from spades_site.content.models import Question, Section
from tests.browser.looks import DESKTOP, SMALL_PHONE, assert_accessible
from tests.support.editing import PASSWORD, admin_url, make_editor


def open_question_as_editor(page):
    make_editor("rikke")
    page.goto("/admin/")
    page.get_by_label("Brugernavn").fill("rikke")
    page.get_by_label("Adgangskode").fill(PASSWORD)
    page.get_by_role("button", name="Log ind").click()
    page.get_by_role("link", name="Spørgsmål", exact=True).click()
    page.get_by_role("link", name="Hvad er nul?").click()
    page.wait_for_url("**/change/")


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.slow
def test_an_editor_changes_an_answer_sees_it_take_effect_and_restores_it(new_page):
    editor, visitor = new_page(DESKTOP), new_page()
    open_question_as_editor(editor)
    preview = editor.frame_locator("#preview")
    preview.get_by_text("Et bud på 0").wait_for()

    editor.get_by_label("Svar:").fill("Nul er **modigt** 😀\n[kort: klør 2]\n<script>x</script>")
    preview.locator("strong", has_text="modigt").wait_for()
    expect(preview.get_by_role("img", name="klør 2")).to_be_visible()
    editor.get_by_role("button", name="Gem", exact=True).click()
    expect(editor.locator(".messagelist")).to_contain_text("blev ændret")

    visitor.goto("/")
    visitor.get_by_text("Hvad er nul?").click()
    expect(visitor.get_by_text("Nul er modigt 😀")).to_be_visible()
    visitor.goto("/spoergsmaal/")
    expect(visitor.get_by_text("<script>x</script>")).to_be_visible()

    editor.locator("#result_list").get_by_role("link", name="Hvad er nul?").click()
    editor.get_by_role("link", name="Historik").click()
    editor.get_by_role("link", name="Se og gendan").first.click()
    preview.get_by_text("Et bud på 0").wait_for()
    editor.get_by_role("button", name="Gem", exact=True).click()
    expect(editor.locator(".messagelist")).to_contain_text("blev ændret")
    visitor.reload()
    expect(visitor.locator("main").get_by_text("Et bud på 0")).to_be_visible()

    for page in (["changelist"], ["add"], ["deleted"], ["delete", Section.objects.last().pk]):
        assert editor.goto(admin_url(Section, *page)).ok  # a console error would fail the test


def test_the_preview_opens_in_a_tab_without_javascript(new_page):
    editor = new_page(DESKTOP, java_script_enabled=False)
    open_question_as_editor(editor)
    editor.get_by_label("Svar:").fill("Ikke gemt")
    with editor.context.expect_page() as opened:
        editor.get_by_role("button", name="Vis i en ny fane").click()
    expect(opened.value.get_by_text("Ikke gemt")).to_be_visible()
    assert not Question.objects.filter(answer="Ikke gemt").exists()


@pytest.mark.parametrize(("size", "scheme"), [(SMALL_PHONE, "light"), (DESKTOP, "dark")])
@pytest.mark.slow
def test_the_public_pages_are_accessible_and_fit(new_page, console_errors, size, scheme):
    page = new_page(size, color_scheme=scheme, reduced_motion="reduce")
    sections = [section.get_absolute_url() for section in Section.objects.all()]
    for path in ["/", *sections, "/spoergsmaal/", "/andre-spil/", "/findes-ikke/"]:
        assert console_errors == []
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")

        assert_accessible(page)
        assert not overflows(page), path
    console_errors.clear()  # the 404 itself


def test_long_words_from_an_editor_break_nothing_on_a_small_phone(new_page):
    word = "W" * 24
    body = f"# {word * 3}\n# b\n# c\n# d\n| a | b |\n|-|-|\n| {word} | {word} |\n\n`{word * 3}`"
    Section.objects.update(title=word * 3, label=word, intro=word * 9, body=body)
    Question.objects.update(question=word * 6)
    page = new_page(SMALL_PHONE)
    for path in ("/", "/regler/", "/spoergsmaal/"):
        page.goto(path)
        assert not overflows(page), path
    header = page.locator(".site-header")
    assert header.evaluate("(h) => h.scrollWidth <= h.clientWidth && h.scrollHeight <= 44")
