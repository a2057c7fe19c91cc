"""NeoMutt in a terminal, with an editor that writes under the quote, as its users do."""

import subprocess
from contextlib import contextmanager

from tests.games.mail.programs.account import ADDRESS, PASSWORD, USER
from tests.support.programs import running
from tests.support.servers import eventually

_SETTINGS = """
set folder = imap://{user}@127.0.0.1:{ports.imap}/
set spoolfile = +INBOX
set imap_pass = {password}
set smtp_url = smtp://127.0.0.1:{ports.smtp}/
set ssl_starttls = no
set ssl_force_tls = no
set from = {address}
set hostname = example.org
set copy = no
set editor = "cat {folder}/words >>"
"""


class NeoMutt:
    def __init__(self, folder):
        self.folder = folder

    def tmux(self, *arguments):
        command = ["tmux", "-S", self.folder / "tmux", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    def answer(self, prompt, *keys):
        eventually(lambda: prompt in self.tmux("capture-pane", "-p"), f'NeoMutt to show "{prompt}"')
        self.tmux("send-keys", *keys)

    def reply(self, mail, words):
        (self.folder / "words").write_text(f"\n{words}\n")
        self.answer(mail["Subject"][:20], "*", "Enter")
        self.answer("i:Exit", "r")
        self.answer("Reply to", "Enter")
        self.answer("To: Quantum", "Enter")
        self.answer("Subject: Re:", "Enter")
        self.answer("Include message", "Enter")
        self.answer("y:Send", "y")


@contextmanager
def neomutt(folder, ports):
    settings = _SETTINGS.format(folder=folder, ports=ports, user=USER, password=PASSWORD, address=ADDRESS)
    (folder / "neomuttrc").write_text(settings)
    program = NeoMutt(folder)
    # With -D its server stays in the foreground, so it ends with the test.
    server = ("tmux", "-S", folder / "tmux", "-f", "/dev/null", "-D")
    with running(folder, *server, environment={"LANG": "C.UTF-8"}, stdin=subprocess.DEVNULL):
        eventually((folder / "tmux").exists, "tmux to start")
        program.tmux("new-session", "-d", "-x", "140", "-y", "50", "neomutt", "-n", "-F", folder / "neomuttrc")
        yield program
