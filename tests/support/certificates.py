"""A private certificate authority, such as a host might keep for their own servers."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


class Authority:
    """`file` is what makes a client trust it."""

    def __init__(self, folder):
        self.file, self._key = folder / "authority.pem", ec.generate_private_key(ec.SECP256R1())
        signs = x509.KeyUsage(*[False] * 5, True, True, False, False)
        certificate = self._sign("authority", self._key, x509.BasicConstraints(True, 0), signs, critical=True)
        self.file.write_bytes(certificate)

    def server_context(self, host="127.0.0.1"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.issue(host))
        return context

    def issue(self, host="127.0.0.1"):
        """A file with a server's certificate and its key."""
        key, file = ec.generate_private_key(ec.SECP256R1()), self.file.with_name(f"{host}.pem")
        name = x509.IPAddress(ip_address(host)) if host[0].isdigit() else x509.DNSName(host)
        certificate = self._sign(host, key, x509.SubjectAlternativeName([name]))
        file.write_bytes(certificate + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
        return file

    def _sign(self, subject, key, *extensions, critical=False):
        names = [x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, each)]) for each in ("authority", subject)]
        now, day = datetime.now(UTC), timedelta(days=1)
        draft = (
            x509.CertificateBuilder(*names, key.public_key(), x509.random_serial_number(), now - day, now + day)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key()), False)
        )
        for extension in extensions:
            draft = draft.add_extension(extension, critical)
        return draft.sign(self._key, SHA256()).public_bytes(Encoding.PEM)
