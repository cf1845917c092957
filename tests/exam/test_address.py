"""The link on the slips. Each test makes a network namespace, which nothing can enter or leave."""

import shutil
import subprocess
import sys

import pytest
from support import unavailable

PROGRAM = """
from judge.messages.wording import wording
from judge.web.exam.address import advice_on, link_to
from judge.web.server import bind

with bind(8352, 8352, "0.0.0.0") as bound:
    print(link_to(bound), wording("en").say(advice_on(bound, has_proxy=False)))
"""
ROOM, VPN = "address add 10.9.0.1/32 dev lo", "address add 10.8.0.1/32 dev lo"


@pytest.mark.parametrize(
    ("commands", "host", "advice"),
    [
        ([], "127.0.0.1", "on no network"),
        ([ROOM], "10.9.0.1", ""),
        ([ROOM, VPN], "10.9.0.1", "--listen with 10.8.0.1,"),
        ([ROOM, VPN, "route add default dev lo src 10.8.0.1"], "10.8.0.1", "with 10.9.0.1,"),
    ],
    ids=["no network", "no router", "two networks", "a router on the second"],
)
def test_the_link_has_an_address_that_the_class_can_reach(commands, host, advice):
    ip, apart = shutil.which("ip") or shutil.which("/usr/sbin/ip"), ["unshare", "-Urn"]
    if not ip or subprocess.run([*apart, "true"], capture_output=True).returncode:
        unavailable("no network namespace can be set up")
    script = "".join(f"{ip} {each} && " for each in ["link set lo up", *commands]) + 'exec "$@"'
    command = [*apart, "sh", "-c", script, "sh", sys.executable, "-c", PROGRAM]
    link, _, said = subprocess.check_output(command, text=True).strip().partition(" ")
    assert link == f"http://{host}:8352/"
    assert advice in said if advice else said == ""
