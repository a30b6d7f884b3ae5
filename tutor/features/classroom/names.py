"""Class codes, secret keys and the names that people type."""

import hashlib
import re
import secrets
import unicodedata

from tutor.engine.typed import InputError, name_key, one_line

CODE_LETTERS = "CDFHJKMNPRTWXY3479"
"""The letters of a class code. None looks like another on a projector, and with no vowel they spell no word."""
CODE_LENGTH = 6
MAX_NICKNAME = 24
MAX_CLASS_NAME = 40


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def code_from(typed: str) -> str:
    return name_key(typed[:100]).upper()


def new_key() -> str:
    return secrets.token_hex(16)


def is_key(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", text))


def hashed(key: str) -> str:
    """A key's hash. Only this is stored, so a copy of the database opens no class."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def printable(typed: str, limit: int, what: str) -> str:
    name = one_line(unicodedata.normalize("NFC", typed[:1000]))
    if len(name) > limit:
        raise InputError(f"That {what} is too long.", f"Use at most {limit} characters.")
    return name


def nickname_from(typed: str) -> str:
    nickname = printable(typed, MAX_NICKNAME, "nickname")
    if not name_key(nickname):
        raise InputError("Type a nickname, so that your teacher knows you.")
    return nickname
