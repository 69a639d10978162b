import html
import json
import re

import pytest
from django.template.loader import render_to_string
from django.test import Client, RequestFactory
from django.views.defaults import server_error

from spades_site.content.models import Question, RelatedGame, Section

PAGES = ["/", "/regler/", "/hjaelp/strategi/", "/spoergsmaal/", "/andre-spil/"]
NASTY = '</script><script>alert("æ")</script>'


def structured_data(page):
    return json.loads(re.search(r'<script type="application/ld\+json">(.*?)</script>', page)[1])


@pytest.mark.parametrize("path", PAGES)
def test_a_page_describes_itself(client, db, jobs, path):
    page = client.get(path, {"utm_source": "x"}).text
    title = re.search("<title>(.+?)</title>", page)[1]
    description = re.search('name="description" content="(.+?)"', page)[1]
    assert f'<link rel="canonical" href="http://testserver{path}">' in page
    assert f'property="og:title" content="{title}"' in page
    assert f'property="og:description" content="{description}"' in page
    assert 'property="og:image" content="http://testserver/static/icons/share.png"' in page
    assert "noindex" not in page
    assert page.count("<h1") == 1


def test_the_front_page_has_all_the_help_in_three_queries(db, django_assert_num_queries):
    with django_assert_num_queries(3):
        page = render_to_string("content/front.html")
    for entry in [*Section.objects.all(), *Question.objects.all(), "Hjerterfri", "Blindt nul"]:
        assert str(entry).lower() in page.lower()
    assert "Agurk" not in page


def test_drafts_show_nowhere(client, db, jobs):
    Section.objects.create(title="Hemmelig", label="Hemmelig", slug="hemmelig", intro="x")
    Question.objects.create(question="Hemmelig?", answer="x")
    RelatedGame.objects.create(name="Hemmelig", description="x", on_front=True)
    for path in [*PAGES, "/sitemap.xml"]:
        assert "hemmelig" not in client.get(path).text.lower()
    assert client.get("/hjaelp/hemmelig/").status_code == 404


def test_an_editor_sees_a_draft_that_no_cache_or_crawler_keeps(editor):
    Section.objects.filter(slug="historie").update(published=False)
    response = editor.get("/hjaelp/historie/")
    assert "Kladde" in response.text
    assert 'content="noindex"' in response.text
    assert "no-store" in response["Cache-Control"]


def test_a_change_made_by_another_process_shows_at_once(client, question, jobs):
    for path in ("/", "/spoergsmaal/"):
        client.get(path)
        Question.objects.filter(pk=question.pk).update(answer=f"Nyt svar til {path}")
        assert f"Nyt svar til {path}" in client.get(path).text


def test_the_promised_pages_answer_with_no_texts_at_all(client, db, jobs):
    for model in (Section, Question, RelatedGame):
        model.objects.all().delete()
    for path in ("/", "/regler/", "/spoergsmaal/", "/andre-spil/", "/sitemap.xml"):
        assert client.get(path).status_code == 200


def test_reading_the_help_sets_no_cookie(client, db):
    for path in PAGES[1:]:
        assert not client.get(path).cookies


def test_the_rules_have_one_address(client, db):
    assert client.get("/hjaelp/regler/")["Location"] == "/regler/"


def test_structured_data_lists_the_questions_in_order(client, db):
    data = structured_data(client.get("/spoergsmaal/").text)
    assert data["@type"] == "FAQPage"
    names = [entity["name"] for entity in data["mainEntity"]]
    assert names == [entry.question for entry in Question.objects.all()]
    assert "tryk på Byd." in data["mainEntity"][1]["acceptedAnswer"]["text"]


def test_html_in_any_field_stays_text(client, db, jobs):
    short = '"><script>'
    Section.objects.update(title=NASTY, label=short, description=NASTY, intro=NASTY, body=NASTY)
    Question.objects.update(question=NASTY, answer=NASTY)
    RelatedGame.objects.update(name=NASTY, description=NASTY, address="javascript:alert(1)")
    for path in PAGES:
        page = client.get(path).text
        assert "<script>" not in page
        assert "javascript:" not in page
        assert "&lt;script&gt;" in page
    first = structured_data(client.get("/spoergsmaal/").text)["mainEntity"][0]
    assert first["name"] == html.unescape(first["acceptedAnswer"]["text"]) == NASTY
    assert "<" not in first["acceptedAnswer"]["text"]


def test_a_game_is_a_link_only_when_it_has_an_address(client, db):
    RelatedGame.objects.filter(name="Whist").update(address="https://eksempel.dk/whist")
    page = client.get("/andre-spil/").text
    assert '<a href="https://eksempel.dk/whist">Whist</a>' in page
    assert "<h2>Hjerterfri</h2>" in page


def test_the_sitemap_lists_pages_that_answer_and_may_be_indexed(client, db, jobs):
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text
    paths = re.findall("<loc>http://testserver(.*?)</loc>", client.get("/sitemap.xml").text)
    assert set(PAGES) < set(paths)
    for path in paths:
        response = client.get(path)
        assert response.status_code == 200
        assert "noindex" not in response.text


def test_every_link_and_icon_that_pages_share_exists(client, db, jobs):
    page = client.get("/andre-spil/").text
    manifest = client.get("/site.webmanifest").json()
    paths = {*re.findall('href="(/.*?)"', page), *(icon["src"] for icon in manifest["icons"])}
    assert {"/statistik/arkiv/", "/mine-data/", "/hjaelp/historie/"} < paths
    for path in paths | {"/favicon.ico", "/apple-touch-icon.png"}:
        assert client.get(path, follow=True).status_code == 200, path


@pytest.mark.parametrize("path", ["/findes-ikke/", "/hjaelp/x/", "/hjaelp/%00/", "/%ff%3Cb%3E"])
def test_an_unknown_address_gets_the_danish_404(client, db, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Siden findes ikke" in response.text


def test_the_500_page_needs_no_database_and_no_request():
    response = server_error(RequestFactory().get("/"))
    assert "Der skete en fejl hos os" in response.text


def test_an_unknown_host_gets_the_danish_400(db):
    response = Client(headers={"host": "fremmed.example"}).get("/regler/")
    assert response.status_code == 400
    assert "Det forstod vi ikke" in response.text
