"""Auto-replies that no header gives away."""

import re

_CALLS_ITSELF_AUTOMATIC = re.compile(
    r"\bthis (?:(?:e-?mail|message) )?is an? (?:auto(?:matic|mated|matically generated)?|out[- ]of[- ]office)"
    r"[- ]?(?:reply|response|responder)|^\W*auto(?:matic|mated)?[- ]?(?:reply|response)\W*$"
    r"|ist eine automati\w+ (?:\w+ )?(?:antwort|abwesenheit)|est une réponse automatique|es una respuesta automática"
    r"|é uma resposta automática|è una risposta automatica|is een automatisch antwoord|är ett automatiskt svar"
    r"|это автоматический ответ|自動(?:返信|応答)(?:メール)?です|[这這]是(?:一封)?自[动動]回[复覆]",
    re.IGNORECASE,
)


def calls_itself_automatic(line: str) -> bool:
    """Some auto-replies say what they are only in their text."""
    return bool(_CALLS_ITSELF_AUTOMATIC.search(line))
