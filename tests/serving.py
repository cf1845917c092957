"""`judge serve` as a process, and requests to it."""

import http.client
import json
import re
import subprocess
from typing import NamedTuple

from support import JUDGE


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    def __init__(self, environment):
        self.environment, self.port = environment, 0

    def start(self, *options):
        """On the same port as before, if it has run before."""
        command = [*JUDGE, "serve", "--port", str(self.port), *options]
        self.process = subprocess.Popen(
            command, env={"BROWSER": ""} | self.environment, stdout=subprocess.PIPE, text=True
        )
        found = re.search(r"(http://.*:(\d+))/#token=(\S+)", self.process.stdout.readline())
        self.address, self.port, self.token = found[1], int(found[2]), found[3]

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def link(self, path="/"):
        return f"{self.address}{path}#token={self.token}"

    def __call__(self, path, body=None, **headers):
        """A POST if there is a body. A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}"} | headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=600)
        try:
            sent = {name: text for name, text in headers.items() if text is not None}
            connection.request("GET" if data is None else "POST", path, data, sent)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())
        finally:
            connection.close()
