import re

import httpx
import pytest

from tests.live import live_site

PUBLIC = "https://papers.example.org"
FORWARDED = {"Host": "papers.example.org", "X-Forwarded-Proto": "https", "Origin": PUBLIC}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with live_site(folder, PAPERKIN_URL=PUBLIC, PAPERKIN_WEB_WORKERS="1") as site:
        yield site


def test_the_deployment_check_is_clean(site):
    checked = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr


def test_plain_http_is_redirected_except_for_monitors(site):
    assert httpx.get(f"{site.url}/lists/").headers["Location"] == f"{PUBLIC}/lists/"
    assert httpx.get(f"{site.url}/healthz").status_code == 200


def test_the_owner_joins_through_the_proxy(site):
    link = site.url + re.search(rf"{PUBLIC}(/accounts/join/\S+)", site.output)[1]
    token = httpx.get(link, headers=FORWARDED).cookies["csrftoken"]
    form = dict.fromkeys(["password1", "password2"], "a long quiet phrase")
    form |= {"username": "owner", "csrfmiddlewaretoken": token}
    joined = httpx.post(link, data=form, headers=FORWARDED | {"Cookie": f"csrftoken={token}"})
    assert all(cookie.secure for cookie in joined.cookies.jar)
    session = {"Cookie": f"sessionid={joined.cookies['sessionid']}"}
    admin = httpx.get(f"{site.url}/admin/", headers=FORWARDED | session)
    assert admin.status_code == 200 and "Strict-Transport-Security" in admin.headers
