"""The manual's configuration of nginx, on loopback."""

import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, suppress

import pytest
from classes import RIGHT
from support import ROOT, eventually, unavailable, write

pytestmark = pytest.mark.slow
NAME = "exam.example.edu"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def proxy(host, tmp_path):
    """Its port. The judge is behind it."""
    if not (nginx := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        unavailable("nginx is not installed")
    port = free_port()
    # The judge takes any free port, and the proxy learns it from what the command prints.
    host.start("--url", f"https://{NAME}:{port}")
    options = f"-x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
    files = ["-keyout", tmp_path / "key.pem", "-out", tmp_path / "cert.pem"]
    subprocess.run(["openssl", "req", *options.split(), *files], check=True, capture_output=True)
    server = re.search(r"(?s)```nginx\n(.*?)```", (ROOT / "docs/exams.md").read_text())[1]
    ours = {"443": f"127.0.0.1:{port}", "/etc/ssl/exam": tmp_path, "8352": host.port}
    server = re.sub("|".join(ours), lambda found: str(ours[found[0]]), server)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; master_process off; pid pid; events {}"
    write(tmp_path / "nginx.conf", f"{main} http {{ access_log access.log; {folders} {server} }}")
    command = [nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        yield port
        process.terminate()


def test_a_student_submits_through_https(host, proxy, tmp_path):
    trust, link = (
        ssl.create_default_context(cafile=tmp_path / "cert.pem"),
        f"https://{NAME}:{proxy}",
    )

    def ask(path, body=None, origin=link):
        headers = {"Authorization": f"Bearer {host.codes['a']}", "Origin": origin}
        with closing(http.client.HTTPSConnection(NAME, proxy)) as connection:
            plain = socket.create_connection(("127.0.0.1", proxy))
            connection.sock = trust.wrap_socket(plain, server_hostname=NAME)
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()

    def first_page():
        with suppress(ConnectionRefusedError):
            return ask("/")

    assert "Enter the code" in eventually(first_page)[1]
    assert f"{link}/" in host.said and f"{link}/" in (host.output / "slips.html").read_text()
    body = {"problem": "add-up", "language": "python", "source": RIGHT + "#" * 100_000}
    assert ask("/api/submit", body) == (202, '{"format":1,"id":1}')
    assert eventually(lambda: json.loads(ask("/api/submissions/1")[1])["verdict"]) == "AC"
    assert ask("/api/submit", body, origin="https://other.test")[0] == 403
    log = (tmp_path / "access.log").read_text()
    assert "/api/submit" in log and host.codes["a"] not in log
