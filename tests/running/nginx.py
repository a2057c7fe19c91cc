"""A real nginx on loopback, with deploy/nginx.conf. Only its ports and its certificate are changed."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.certificates import Authority
from tests.support.servers import eventually, free_port, is_listening

EXAMPLE = Path(__file__).parents[2] / "deploy/nginx.conf"
# Like Debian's, it logs whatever the example does not tell it not to.
AROUND = """
daemon off;
pid pid;
error_log error.log;
events {}
http {
    access_log access.log;
    gzip on;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include example.conf;
}
"""


class Nginx:
    def __init__(self, *web_ports):
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
        assert program, "nginx is not installed (apt-get install nginx)"
        self.folder = Path(tempfile.mkdtemp(prefix="quantum-nginx-"))
        # Under root, its workers run as nobody.
        self.folder.chmod(0o755)
        self.authority = Authority(self.folder)
        self.port, self.plain_port = free_port(), free_port()
        (self.folder / "nginx.conf").write_text(AROUND)
        (self.folder / "example.conf").write_text(self._example(web_ports))
        self.process = subprocess.Popen([program, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])
        ports = [self.port, self.plain_port]
        eventually(lambda: self.process.poll() is not None or all(map(is_listening, ports)), "nginx to start")
        assert self.process.poll() is None, self.logs()

    def _example(self, web_ports):
        text = EXAMPLE.read_text()
        for pattern, ours in {
            r"listen \[::\].*": "",
            r"listen 443\b": f"listen 127.0.0.1:{self.port}",
            r"listen 80\b": f"listen 127.0.0.1:{self.plain_port}",
            r"/etc/letsencrypt/.*\.pem": str(self.authority.issue()),
            r"/var/log/nginx/": "",
            r"server 127.0.0.1:8000(.*)": "\n".join(rf"server 127.0.0.1:{port}\1" for port in web_ports),
        }.items():
            text = re.sub(pattern, ours, text)
        return text

    def stop(self):
        """Once it has stopped, its logs are whole."""
        self.process.terminate()
        self.process.wait()

    def logs(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)
