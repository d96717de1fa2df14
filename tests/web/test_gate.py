import os
import stat

import pytest

from tests.support.tab import create_document, http

PATHS = ["/", "/api/home", "/socket.io/?EIO=4&transport=polling"]


@pytest.mark.parametrize("path", PATHS)
def test_nothing_answers_without_the_secret(server, path):
    assert http(server, "GET", path)[0] == 200
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        status, _, body = http(server, "GET", path, headers=headers)
        assert status == 401
        assert b"Open the full address" in body


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    "foreign",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
    ],
)
def test_another_site_is_refused_even_with_the_secret(server, path, foreign):
    headers = {"Authorization": f"Bearer {server.token}", **foreign}
    assert http(server, "GET", path, headers=headers)[0] == 403


def test_the_printed_address_is_exchanged_for_a_cookie(server):
    _, headers, _ = http(server, "GET", f"/?token={server.token}", headers={})
    assert "HttpOnly" in headers["Set-Cookie"]
    cookie = {"Cookie": headers["Set-Cookie"].partition(";")[0]}
    assert http(server, "GET", "/api/home", headers=cookie)[0] == 200


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_the_data_is_readable_by_its_owner_alone(server):
    create_document(server)
    assert {stat.S_IMODE(path.stat().st_mode) for path in server.data.iterdir()} == {0o600}


def test_a_name_stays_text_in_a_download_header(server):
    document = create_document(server)
    http(server, "PATCH", f"/api/documents/{document}", {"name": 'a"\r\nX-Evil: ../é'})
    _, headers, _ = http(server, "GET", f"/api/documents/{document}/file")
    assert "X-Evil" not in headers
    assert headers["Content-Disposition"].endswith("a___X-Evil_%20.._%C3%A9.hunch.json")
