import pytest
from playwright.sync_api import expect, sync_playwright

from tests.games.api.table import operations
from tests.games.api.world import latest_code

ORIGIN = {"Origin": "https://client.example"}


def test_any_origin_may_call_with_a_token_but_not_with_cookies(anyone, ann):
    asked = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "authorization"}
    allowed = anyone.options("/me", headers=ORIGIN | asked).headers
    assert "PATCH" in allowed["Access-Control-Allow-Methods"]
    assert {"authorization", "idempotency-key", "last-event-id"} <= set(
        allowed.get_list("Access-Control-Allow-Headers", True)
    )
    for response in (ann.get("/me", headers=ORIGIN), anyone.get("/me", headers=ORIGIN), ann.get("/x", headers=ORIGIN)):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "retry-after" in response.headers["Access-Control-Expose-Headers"]
        assert "Access-Control-Allow-Credentials" not in response.headers


def test_a_session_changes_things_only_with_its_csrf_token_and_from_this_origin(anyone, ann):
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    sign_in = {"email": ann.email, "code": latest_code(ann.email)}
    assert anyone.refused("POST", "/session", sign_in) == (403, "csrf_failed")
    anyone.ok("POST", "/session", sign_in, headers={"Cookie": f"csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32})
    csrf = {"X-CSRFToken": anyone.cookies["csrftoken"]}
    assert anyone.refused("PATCH", "/me", {"is_bot": True}) == (403, "csrf_failed")
    assert anyone.refused("PATCH", "/me", {"is_bot": True}, headers=csrf | ORIGIN) == (403, "csrf_failed")
    assert anyone.ok("PATCH", "/me", {"is_bot": True}, headers=csrf)["is_bot"]
    anyone.ok("DELETE", "/session", headers=csrf)
    assert anyone.refused("GET", "/me") == (401, "not_authenticated")


@pytest.mark.services
def test_the_interactive_docs_work_from_this_server_alone(live):
    complaints = []

    def only_this_server(route):
        if route.request.url.startswith(live):
            route.continue_()
        else:
            complaints.append(route.request.url)
            route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path="/usr/bin/chromium").new_page()
        page.set_default_timeout(90_000)
        page.route("**/*", only_this_server)
        page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(f"{live}/api/docs#/reference/listShips")
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        assert "Battlestation".casefold() in page.locator(".live-responses-table").inner_text().casefold()
        # Swagger UI draws only the part of a long list that is in view.
        page.set_viewport_size({"width": 800, "height": 20_000})
        expect(page.locator(".opblock")).to_have_count(len(operations()) + 1, timeout=90_000)
    assert complaints == []
