"""Seeing a mail as a phone shows it."""

from base64 import b64encode
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.games.mail.post import page
from tests.games.web.browsing import launch

PHONE_WIDTH = 390


@contextmanager
def on_a_phone():
    """Gives a function that shows a mail, and gives the browser's page."""
    with sync_playwright() as playwright:
        screen = launch(playwright).new_page(viewport={"width": PHONE_WIDTH, "height": 100}, device_scale_factor=2)

        def show(mail):
            screen.set_content(_with_pictures_inside(mail))
            return screen

        yield show


def _with_pictures_inside(mail):
    html = page(mail)
    for part in mail.walk():
        if part.get_content_type() == "image/png":
            inline = f"data:image/png;base64,{b64encode(part.get_content()).decode()}"
            html = html.replace(f"cid:{part['Content-ID'].strip('<>')}", inline)
    return html
