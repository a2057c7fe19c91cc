"""What the outbox holds: each kind of mail with its policy, the parts of a letter, and what may become of a mail."""
