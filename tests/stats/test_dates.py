from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.days import in_words, parse_day


@pytest.mark.parametrize(
    "text",
    [
        *("04.03.2026", "04-03-2026", "04/03/2026", "4/3-2026", "4/3/2026", "4/3 2026", "4.3.26"),
        *("2026-03-04", "2026-3-4", "2026/03/04", "20260304", "04032026", "4 3 2026"),
        *("  4. 3. 2026 ", "4 / 3 - 2026", "4.3.2026.", "4.3.2026\r\n", "d. 4/3-26"),
        *("4. marts 2026", "4. MAR. 2026", "Onsdag den 4. marts 2026"),
        *("4–3–2026", "4.\u00a03.\u00a02026", "\u200e4.3.2026\ufeff", "４/３/２０２６"),
    ],
)
def test_a_date_is_read_as_danes_type_it(text):
    assert parse_day(text) == date(2026, 3, 4)


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "i går", "24.12", "31.4.2026", "29.2.2026", "12/24/2026", "0.1.2026"),
        *("1.1.0000", "1.1.202", "1.1.20266", "2026-24-12", "4. ma 2026", "4. martsx 2026"),
        *("4.3.2026\x00", "٤.٣.٢٠٢٦", "4..3.2026", "-4.3.2026", "9" * 5000),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_anything_else_is_no_date(text):
    assert parse_day(text) is None


@given(st.dates(min_value=date(1000, 1, 1)))
def test_every_day_is_read_back_from_the_forms_that_the_site_writes(day):
    assert {parse_day(text) for text in (day.isoformat(), f"{day:%d.%m.%Y}", in_words(day))} == {
        day
    }


@given(st.text() | st.text("0123456789./- ", max_size=12))
def test_no_text_raises(text):
    assert isinstance(parse_day(text), date | None)
