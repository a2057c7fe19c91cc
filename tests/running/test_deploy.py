"""As much of deploy/ as can be checked with no Docker engine and no running systemd."""

import json
import re
import subprocess
from pathlib import Path

import httpx
import pytest
import yaml
from django.core.management import get_commands, load_command_class

from games.task_queues import QUEUES
from tests.support.site import PROGRAMS

PROJECT = Path(__file__).parents[2]
DEPLOY = PROJECT / "deploy"
UNITS = sorted(DEPLOY.glob("systemd/*"))


def options_of(name, *arguments):
    """As `quantum` would read them."""
    return load_command_class(get_commands()[name], name).create_parser("quantum", name).parse_args(arguments)


def with_instance(text, unit):
    return text.replace("%i", "8000" if "web" in unit.name else "mail")


@pytest.mark.services
def test_systemd_accepts_the_units(tmp_path):
    for unit in UNITS:
        (tmp_path / unit.name).write_text(unit.read_text().replace("/opt/quantum/bin", str(PROGRAMS)))
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "quantum" not in done.stderr


def test_every_unit_runs_a_real_command():
    for unit in DEPLOY.glob("systemd/*.service"):
        (command,) = re.findall(r"^ExecStart=/opt/quantum/bin/quantum (.+)", unit.read_text(), re.MULTILINE)
        assert options_of(*with_instance(command, unit).split())


def test_the_compose_file_meets_the_compose_specification():
    check = [PROGRAMS / "check-jsonschema", "--builtin-schema", "vendor.compose-spec", DEPLOY / "compose.yaml"]
    done = subprocess.run(check, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_compose_runs_every_role_and_queue_and_publishes_the_roles_only_on_loopback():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"].values()
    roles = [(each["command"][0], options_of(*each["command"])) for each in services if "build" in each]
    assert {name for name, _ in roles} == {"migrate", "web", "worker", "beat", "inbound"}
    assert {queue for name, options in roles if name == "worker" for queue in options.queues} == {*QUEUES.values()}
    assert all(port.startswith("127.0.0.1:") for each in services if "build" in each for port in each.get("ports", ()))


def test_the_dockerfile_copies_what_exists_and_runs_a_real_command():
    text = (DEPLOY / "Dockerfile").read_text()
    copied = [name for line in re.findall(r"^COPY (?!--from)(.+) \S+$", text, re.MULTILINE) for name in line.split()]
    assert {"games", "quantum_site", "rules"} <= set(copied)
    assert all((PROJECT / name).exists() for name in copied)
    linked = {each.resolve() for name in copied for each in (PROJECT / name).rglob("*") if each.is_symlink()}
    assert {target.relative_to(PROJECT.resolve()).parts[0] for target in linked} <= set(copied)
    assert options_of(*json.loads(re.search(r"^CMD (.+)", text, re.MULTILINE)[1]))


def test_the_example_settings_pass_the_deployment_check_and_work_behind_a_proxy(make_site, smtp):
    example = dict(re.findall(r"^(\w+)=(.*)", (DEPLOY / "quantum.env").read_text(), re.MULTILINE))
    site = make_site(**example | {"EMAIL_URL": smtp.url})
    assert "no issues" in site.quantum("check", "--deploy", "--fail-level", "WARNING")
    site.serve()
    with httpx.Client(base_url=site.url, headers={"Host": "quantum.example.org"}, trust_env=False) as proxy:
        assert proxy.get("/sign-in").headers["Location"] == "https://quantum.example.org/sign-in"
        assert proxy.get("/healthz").status_code == 200
        proxy.headers["X-Forwarded-Proto"] = "https"
        page = proxy.get("/sign-in").raise_for_status()
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert "Secure" in page.headers["Set-Cookie"]
        assert proxy.get("/api/v1/maps").json()["results"]
        assert proxy.get("/sign-in", headers={"Host": "elsewhere.example.org"}).status_code == 400
    assert "Traceback" not in site.log()
