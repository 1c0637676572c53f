"""Respells a caption so that the synthesiser says it as a person would."""

import re

# Applied in order.
RESPELLINGS = (
    (r"\b10-(\d\d)\b", r"ten \1"),
    (r"\b(19)(\d\d)\b", r"\1 \2"),
    (r"'(\d\d)\b", r"\1"),
    (r"\b1,100\b", "eleven hundred"),
    (r"\bBox 114\b", "Box one fourteen"),
    # The full stop would end the sentence.
    (r"\bMr\.", "Mister"),
    (r"\bMrs\.", "Missus"),
    (r"\bMm\.", "Hmm."),
    (r"\bDombek\b", "Dom-beck"),
    (r"\bTomek\b", "Tommek"),
    (r"\bLido\b", "Leedo"),
    (r"\ben route\b", "on root"),
    (r"\bhon\b", "hun"),
    (r"\bit's live\b", "it's lyve"),
    (r"\bRead it back\b", "Reed it back"),
    (r"\bI read it once\b", "I red it once"),
    (r"\.\.\.", ""),
)


def spoken(text: str) -> str:
    # Shouted words would be spelled out as initials.
    text = re.sub(r"\b[A-Z][A-Z']+\b", lambda word: word[0].lower(), text)
    # A sentence is only recognised by its capital.
    text = re.sub(r"(?<=[.?!] )[a-z]", lambda letter: letter[0].upper(), text)
    for pattern, replacement in RESPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text
