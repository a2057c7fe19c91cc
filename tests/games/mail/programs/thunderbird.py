"""Thunderbird, with its default settings for reading and replying, on a virtual screen."""

import json
import subprocess
from contextlib import ExitStack, contextmanager

from tests.games.mail.programs.account import ADDRESS, PASSWORD, USER
from tests.support.programs import marionette, running, virtual_screen
from tests.support.servers import eventually, free_port

# It looks up no name, so it can reach only the addresses that it is given.
_KEPT_TO_ITSELF = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.manage-offline-status": False,
    "offline.autoDetect": False,
    "app.update.enabled": False,
    "app.update.disabledForTesting": True,
    "extensions.update.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.blocklist.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "mail.inappnotifications.enabled": False,
    "mailnews.start_page.enabled": False,
    "mailnews.start_page_override.mstone": "ignore",
    "mailnews.auto_config_url": "",
    "mailnews.auto_config.fetchFromISP.enabled": False,
    "mailnews.auto_config.fetchFromExchange.enabled": False,
    "mailnews.auto_config.guess.enabled": False,
    "mail.provider.suppress_dialog_on_startup": True,
    "mail.shell.checkDefaultClient": False,
    "mail.spotlight.firstRunDone": True,
    "mail.rights.version": 999,
}

_NAMES = """
const { MailServices } = ChromeUtils.importESModule("resource:///modules/MailServices.sys.mjs");
const server = MailServices.accounts.getIncomingServer("server1");
const inbox = server.rootFolder.getFolderWithFlags(Ci.nsMsgFolderFlags.Inbox);
const main = Services.wm.getMostRecentWindow("mail:3pane");
const tabs = main?.document.getElementById("tabmail");
const composer = Services.wm.getMostRecentWindow("msgcompose");
"""


def _account(ports):
    return {
        "mail.accountmanager.accounts": "account1",
        "mail.accountmanager.defaultaccount": "account1",
        "mail.account.account1.identities": "id1",
        "mail.account.account1.server": "server1",
        "mail.server.server1.type": "imap",
        "mail.server.server1.hostname": "127.0.0.1",
        "mail.server.server1.port": ports.imap,
        "mail.server.server1.userName": USER,
        "mail.server.server1.login_at_startup": False,
        "mail.identity.id1.useremail": ADDRESS,
        "mail.identity.id1.valid": True,
        "mail.identity.id1.smtpServer": "smtp1",
        "mail.identity.id1.fcc": False,
        "mail.smtpservers": "smtp1",
        "mail.smtpserver.smtp1.hostname": "127.0.0.1",
        "mail.smtpserver.smtp1.port": ports.smtp,
        "mail.smtpserver.smtp1.authMethod": 1,
    }


class Thunderbird:
    def __init__(self, command, display):
        self.command, self.display = command, display
        command("Marionette:SetContext", value="chrome")
        self.run("server.password = arguments[0]", PASSWORD)
        self.wait_for("tabs?.currentAbout3Pane?.displayFolder", "its window")

    def run(self, script, *arguments):
        return self.command("WebDriver:ExecuteScript", script=_NAMES + script, args=arguments)

    def wait_for(self, condition, what):
        eventually(lambda: self.run(f"return Boolean({condition})"), what, 180)

    def open(self, mail):
        header = f"inbox.msgDatabase.getMsgHdrForMessageID({json.dumps(mail['Message-ID'][1:-1])})"
        self.run("tabs.currentAbout3Pane.displayFolder(inbox.URI); inbox.updateFolder(null)")
        self.wait_for(f"{header} && tabs.currentAbout3Pane.gDBView?.rowCount", "the mail")
        self.run(f"tabs.currentAbout3Pane.selectMessage({header})")
        shown = "tabs.currentAboutMessage?.getMessagePaneBrowser().contentDocument"
        self.wait_for(f"{shown}?.querySelector('h1')", "the mail to be shown")

    def reply(self, mail, words):
        self.open(mail)
        self.run("main.goDoCommand('cmd_reply')")
        self.wait_for("composer?.composeEditorReady && Services.focus.activeWindow === composer", "the composer")
        subprocess.run(["xdotool", "type", words], env={"DISPLAY": self.display}, check=True)
        written = "composer.GetCurrentEditor().document.body.textContent"
        self.wait_for(f"{written}.includes({json.dumps(words)})", "the typing")
        self.run("composer.goDoCommand('cmd_sendNow')")
        self.wait_for("!composer", "the reply to go")


@contextmanager
def thunderbird(folder, ports, **more_preferences):
    port, profile = free_port(), folder / "profile"
    profile.mkdir()
    preferences = _KEPT_TO_ITSELF | _account(ports) | {"marionette.port": port} | more_preferences
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    with ExitStack() as stack:
        display = stack.enter_context(virtual_screen(folder))
        environment = {"DISPLAY": display, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
        # With no window manager, no window gets the keyboard.
        stack.enter_context(running(folder, "openbox", environment=environment))
        options = ("--profile", profile, "--no-remote", "--marionette", "--remote-allow-system-access")
        stack.enter_context(running(folder, "thunderbird", *options, environment=environment))
        yield Thunderbird(stack.enter_context(marionette(port)), display)
