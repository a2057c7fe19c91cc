"""A real IMAP server on loopback, with one mailbox."""

import grp
import imaplib
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.servers import eventually, free_port, is_listening

CONFIGURATION = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
auth_failure_delay = 0
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/home/Maildir
passdb {{
  driver = static
  args = password=p@ss
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/home
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __init__(self):
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "Dovecot is not installed (apt-get install dovecot-imapd)"
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="quantum-dovecot-"))
        self.url = f"imap://quantum%40localhost:p%40ss@127.0.0.1:{self.port}"
        # Dovecot reads no mail as root.
        user = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        self.folder.chmod(0o755)
        (self.folder / "home").mkdir()
        os.chown(self.folder / "home", user.pw_uid, user.pw_gid)
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (self.folder / "conf").write_text(CONFIGURATION.format(folder=self.folder, port=self.port, **names))
        self.process = subprocess.Popen([program, "-F", "-c", self.folder / "conf"])
        eventually(lambda: is_listening(self.port) or self.process.poll() is not None, "Dovecot to start")
        assert self.process.poll() is None

    def session(self):
        imap = imaplib.IMAP4("127.0.0.1", self.port, timeout=60)
        imap.login("quantum@localhost", "p@ss")
        return imap

    def deliver(self, message, at=None, flags=None):
        with self.session() as imap:
            assert (
                imap.append("INBOX", flags, at, message if isinstance(message, bytes) else message.as_bytes())[0]
                == "OK"
            )

    def seen(self):
        """For each message in turn, whether it is marked as read."""
        with self.session() as imap:
            imap.select("INBOX", readonly=True)
            return [b"\\Seen" in line for line in imap.fetch("1:*", "(FLAGS)")[1]]

    def remove(self):
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
