import json
from importlib.metadata import version
from typing import get_args

import pytest
from jsonschema_rs import Draft202012Validator, ValidationError

from games.api.openapi.document import TAGS
from games.api.openapi.failures import error_codes
from games.problems import PROBLEMS
from rules.orders import Order
from tests.games.api.table import operations
from tests.support.contract import check_answer, check_value, document, resolved

BINARY = ("image/png", "application/octet-stream")


def described():
    places = [*document()["paths"].values(), *document()["webhooks"].values()]
    return [operation for methods in places for operation in methods.values()]


def schemas_in(schema):
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("oneOf", ()), *schema.get("anyOf", ())]
    for each in inner + ([schema["items"]] if "items" in schema else []):
        yield from schemas_in(each)


def test_every_operation_is_named_described_and_tagged():
    ids = [operation["operationId"] for operation in described()]
    assert sorted(ids) == sorted([*operations(), "receiveEvent"])
    for operation in described():
        assert operation["summary"]
        assert operation["description"].partition("\n")[0], operation["operationId"]
    assert {operation["tags"][0] for operation in described()} == set(TAGS)


def test_every_body_and_path_has_an_example_that_fits_its_schema():
    """To record them again: python -m tests.games.api.record_examples"""
    for operation in described():
        parts = [operation.get("requestBody", {}), *map(resolved, operation["responses"].values())]
        bodies = [body for part in parts for kind, body in part.get("content", {}).items() if kind not in BINARY]
        for each in bodies + [each for each in operation.get("parameters", ()) if each.get("in") == "path"]:
            assert "example" in each, operation["operationId"]
            check_value(each["schema"], each["example"])


def test_nothing_is_untyped():
    for name, component in document()["components"]["schemas"].items():
        for schema in schemas_in(component):
            assert schema.keys() & {"type", "$ref", "oneOf", "anyOf"}, name
            assert schema.get("type") != "object" or schema.keys() & {"properties", "oneOf"}, name
            assert schema.get("type") != "array" or schema.get("items"), name


@pytest.mark.parametrize("name", ["Order", "Instruction", "Condition", "Event", "Decision", "Waiting", "News"])
def test_unions_are_discriminated(name):
    schemas = document()["components"]["schemas"]
    field, mapping = schemas[name]["discriminator"].values()
    members = {member["$ref"] for member in schemas[name]["oneOf"]}
    assert members == set(mapping.values())
    for tag, reference in mapping.items():
        member = schemas[reference.rpartition("/")[2]]
        assert (member["properties"][field]["enum"], field in member["required"]) == ([tag], True)


def with_later_fields(value):
    if isinstance(value, dict):
        return {name: with_later_fields(member) for name, member in value.items()} | {"added_later": 1}
    return [with_later_fields(item) for item in value] if isinstance(value, list) else value


def test_every_answer_may_gain_fields_at_any_depth_and_a_request_may_not():
    def fits(body):
        schemas = {"components": {"schemas": document()["components"]["schemas"]}}
        return Draft202012Validator(body["schema"] | schemas).is_valid(with_later_fields(body["example"]))

    answers = [each for operation in described() for code, each in operation["responses"].items() if code < "300"]
    bodies = [body for answer in answers for kind, body in answer.get("content", {}).items() if "json" in kind]
    assert [body["schema"] for body in bodies if not fits(body)] == []
    assert not fits(document()["paths"]["/api/v1/games"]["post"]["requestBody"]["content"]["application/json"])


def test_every_order_of_the_rules_is_in_the_document():
    assert len(document()["components"]["schemas"]["Order"]["oneOf"]) == len(get_args(Order))


def test_every_problem_code_belongs_to_an_operation():
    used = {code for operation in operations().values() for code in error_codes(operation)}
    assert used | {"method_not_allowed"} == set(PROBLEMS)


def test_the_server_serves_the_document(anyone):
    assert anyone.get("/openapi.json").json() == document()
    assert anyone.get("/openapi.yaml").text.startswith("openapi: 3.1.0")


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_the_document_is_compressed_and_has_an_etag(anyone, form):
    packed, plain = (anyone.get(f"/openapi.{form}", headers={"Accept-Encoding": each}) for each in ("gzip", "identity"))
    assert (packed.headers["Content-Encoding"], packed.content) == ("gzip", plain.content)
    assert int(packed.headers["Content-Length"]) < len(plain.content) / 5
    assert anyone.get(f"/openapi.{form}", headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304


def test_no_name_in_the_document_is_a_python_path():
    assert [name for name in document()["components"]["schemas"] if not name.isalnum()] == []


def test_the_root_names_the_server_and_its_links_lead_somewhere(ann):
    server = ann.ok("GET", "http://testserver/api/v1")
    assert (server["name"], server["version"]) == ("Quantum by Mail", version("quantum-by-mail"))
    assert ann.ok("GET", "/") == server
    assert {name: ann.get(link).status_code for name, link in server["links"].items()} == dict.fromkeys(
        server["links"], 200
    )
    assert ann.get(server["links"]["rules"]).text.startswith("# The rules of Quantum")


def test_a_picture_is_also_served_as_plain_bytes(anyone):
    usual, plain = (anyone.get("/maps/alpha-sector/board.svg", headers={"Accept": each}) for each in ("*/*", BINARY[1]))
    assert (usual.headers["Content-Type"], plain.headers["Content-Type"]) == ("image/svg+xml; charset=utf-8", BINARY[1])
    assert usual.content == plain.content


def test_the_suites_own_check_notices_a_wrong_answer():
    problem = {"type": "about:blank", "title": "", "status": 401, "code": "wrong_code", "detail": ""}
    with pytest.raises(ValidationError):
        check_answer("GET", "/api/v1/me", 200, "application/json", b'{"name": 1}')
    with pytest.raises(AssertionError, match="does not document 418"):
        check_answer("GET", "/api/v1/me", 418, "application/json", b"{}")
    with pytest.raises(AssertionError, match="does not document wrong_code"):
        check_answer("GET", "/api/v1/me", 401, "application/problem+json", json.dumps(problem))
