"""A real IMAP server on loopback, with one mailbox."""

import email
import email.policy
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
{tls}
auth_failure_delay = 0
auth_username_chars =
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/home/Maildir
passdb {{
  driver = passwd-file
  args = {folder}/passwords
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/home
}}
namespace inbox {{
  inbox = yes
  mailbox Bulk {{
    special_use = \\Junk
    auto = create
  }}
  mailbox Kept {{
    special_use = \\Archive
    auto = create
  }}
}}
service auth {{
  unix_listener {folder}/sasl {{
    mode = 0666
  }}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


class Dovecot:
    def __init__(self, certificate=None, logins=()):
        """With a certificate it offers STARTTLS, and TLS on `tls_port`. `logins` are more ways into the mailbox."""
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "Dovecot is not installed (apt-get install dovecot-imapd)"
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="quantum-dovecot-"))
        self.tls_port = free_port() if certificate else 0
        self.url = f"imap://quantum%40localhost:p%40ss@127.0.0.1:{self.port}"
        self._read = {}
        # Dovecot reads no mail as root.
        user = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        self.folder.chmod(0o755)
        (self.folder / "home").mkdir()
        os.chown(self.folder / "home", user.pw_uid, user.pw_gid)
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        tls = f"ssl_cert = <{certificate}\nssl_key = <{certificate}" if certificate else "ssl = no"
        (self.folder / "conf").write_text(CONFIGURATION.format(tls=tls, **names, **vars(self)))
        with (self.folder / "passwords").open("w") as file:
            for name, password in [("quantum@localhost", "p@ss"), *logins]:
                print(name.replace("\\", "\\\\"), "{PLAIN.HEX}" + password.encode().hex(), sep=":", file=file)
        os.chown(self.folder / "passwords", user.pw_uid, user.pw_gid)
        self.process = subprocess.Popen([program, "-F", "-c", self.folder / "conf"])
        ports = [self.port, self.tls_port or self.port]
        eventually(lambda: all(map(is_listening, ports)) or self.process.poll() is not None, "Dovecot to start")
        assert self.process.poll() is None

    def session(self):
        imap = imaplib.IMAP4("127.0.0.1", self.port, timeout=60)
        imap.login("quantum@localhost", "p@ss")
        return imap

    def deliver(self, message, at=None, flags=None, folder="INBOX"):
        with self.session() as imap:
            assert (
                imap.append(folder, flags, at, message if isinstance(message, bytes) else message.as_bytes())[0] == "OK"
            )

    def seen(self):
        """For each message in turn, whether it is marked as read."""
        with self.session() as imap:
            imap.select("INBOX", readonly=True)
            return [b"\\Seen" in line for line in imap.fetch("1:*", "(FLAGS)")[1]]

    def files(self):
        return [file for name in ("new", "cur") for file in (self.folder / "home/Maildir" / name).iterdir()]

    @property
    def received(self):
        """As `SmtpSink` gives it, for mail that Postfix has delivered here."""
        for file in sorted(self.folder.glob("home/Maildir/new/*"), key=lambda file: file.stat().st_mtime_ns):
            if file not in self._read:
                self._read[file] = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
        return [(message["Delivered-To"], message) for message in self._read.values()]

    def mail_to(self, address):
        return [message for recipient, message in self.received if recipient == address]

    def remove(self):
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
