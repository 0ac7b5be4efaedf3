from datetime import UTC, datetime

import pytest

from portal.importing.dates import parse_published, parse_time


@pytest.mark.parametrize(
    ("typed", "published"),
    [
        ("2024", "2024"),
        ("2024-3", "2024-03"),
        ("March 2024", "2024-03"),
        ("2024/3/5", "2024-03-05"),
        ("5 Mar 2024", "2024-03-05"),
        ("05.03.2024", "2024-03-05"),
        ("25/03/2024", "2024-03-25"),
        ("2024-03-05T23:00:00Z", "2024-03-05"),
    ],
)
def test_a_date_is_as_exact_as_it_was_typed(typed, published):
    assert parse_published(typed) == published


@pytest.mark.parametrize(
    "typed", ["01/02/2024", "1/2/24", "2024-02-30", "2024-13-01", "March", "12", "9" * 30]
)
def test_a_doubtful_date_is_refused(typed):
    with pytest.raises(ValueError, match="YYYY-MM-DD"):
        parse_published(typed)


@pytest.mark.parametrize(
    "typed", ["2024-03-05 15:00", "2024-03-05T14:00Z", "March 5, 2024 3:00 PM", "1709647200"]
)
def test_a_time_without_an_offset_is_in_the_sites_zone(settings, typed):
    settings.TIME_ZONE = "Europe/Berlin"
    assert parse_time(typed) == datetime(2024, 3, 5, 14, tzinfo=UTC)
