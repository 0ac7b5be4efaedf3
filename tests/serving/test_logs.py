from django.test import Client


def test_a_refused_request_is_logged_by_route_and_not_by_address(db, caplog):
    Client(enforce_csrf_checks=True).post("/papers/2401.00001/")
    assert "/papers/<" in caplog.text
    assert "2401.00001" not in caplog.text


def test_an_unknown_host_is_logged_with_the_remedy(db, client, caplog):
    assert client.get("/healthz", headers={"Host": "papers.example.org"}).status_code == 400
    assert "set PAPERKIN_URL" in caplog.text
