"""Debian's Roundcube, served by PHP itself and used in Chromium."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.games.mail.programs.account import PASSWORD, USER
from tests.games.web.browsing import PATIENCE, launch
from tests.support.programs import running
from tests.support.servers import eventually, free_port, is_listening

_SETTINGS = """<?php
$config['db_dsnw'] = 'sqlite:///{folder}/roundcube.db?mode=0600';
$config['imap_host'] = '127.0.0.1:{ports.imap}';
$config['smtp_host'] = '127.0.0.1:{ports.smtp}';
$config['smtp_user'] = '';
$config['mail_domain'] = 'example.org';
$config['des_key'] = 'twenty-four letters long';
$config['log_dir'] = $config['temp_dir'] = '{folder}';
$config['sent_mbox'] = '';
$config['enable_spellcheck'] = false;
"""


class Roundcube:
    def __init__(self, page):
        self.page = page
        page.goto("/")
        page.fill("#rcmloginuser", USER)
        page.fill("#rcmloginpwd", PASSWORD)
        page.click("#rcmloginsubmit")

    def open(self, mail):
        """It opens the newest."""
        self.page.locator("#messagelist tr.message").first.wait_for()
        uid = self.page.evaluate("Math.max(...Object.keys(rcmail.env.messages))")
        self.page.goto(f"/?_task=mail&_mbox=INBOX&_uid={uid}&_action=show")
        self.page.locator("h2.subject", has_text=mail["Subject"]).wait_for()

    def reply(self, mail, words):
        self.open(mail)
        self.page.locator("#toolbar-menu a.reply").click()
        self.page.wait_for_function("document.activeElement?.id === 'composebody'")
        self.page.keyboard.type(words)
        self.page.click("button.send")


@contextmanager
def roundcube(folder, ports):
    (folder / "config.inc.php").write_text(_SETTINGS.format(folder=folder, ports=ports))
    for name in ("defaults.inc.php", "mimetypes.php"):
        (folder / name).symlink_to(f"/etc/roundcube/{name}")
    port, environment = free_port(), {"ROUNDCUBE_CONFIG_DIR": str(folder), "RCUBE_CONFIG_PATH": str(folder)}
    php = ("php", "-q", "-S", f"127.0.0.1:{port}", "-t", "/var/lib/roundcube/public_html")
    with running(folder, *php, environment=environment) as server, sync_playwright() as playwright:
        eventually(lambda: is_listening(port) or server.poll() is not None, "PHP to start")
        assert server.poll() is None
        page = launch(playwright).new_page(base_url=f"http://127.0.0.1:{port}")
        page.set_default_timeout(PATIENCE)
        yield Roundcube(page)
