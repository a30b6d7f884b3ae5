"""Class codes, secret keys and the names that people type."""

import hashlib
import re
import secrets
import unicodedata

from tutor.engine.typed import InputError, name_key, one_line
from tutor.features.hand_in import personal_code

CODE_LETTERS = personal_code.LETTERS
CODE_LENGTH = 6
MAX_NICKNAME = 24
MAX_CLASS_NAME = 40

_DRAWS_NOTHING = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\ufe00-\ufe0f\ufff0-\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
"""What `one_line` lets through, as it may be part of a letter or an emoji, though it has no shape of its own."""
_EMOJI = re.compile("[\U0001f000-\U0001faff]")  # a phone knows newer ones than Python does


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_personal_code() -> str:
    return personal_code.with_check_letter(new_code(personal_code.LENGTH - 1))


def code_from(typed: str) -> str:
    return name_key(typed[:100]).upper()


def new_key() -> str:
    return secrets.token_hex(16)


def is_key(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", text))


def hashed(key: str) -> str:
    """A key's hash. Only this is stored, so a copy of the database opens no class."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def fingerprint(text: str) -> str:
    """A short stand-in for some text, by which to tell whether it has changed."""
    return hashed(text)[:16]


def _can_be_seen(name: str) -> bool:
    shapes = _DRAWS_NOTHING.sub("", name)
    return any(unicodedata.category(each)[0] in "LNPS" or _EMOJI.match(each) for each in shapes)


def printable(typed: str, limit: int, what: str) -> str:
    """A name on one line, or nothing if none of it can be seen."""
    name = one_line(unicodedata.normalize("NFC", typed[:1000]))
    if len(name) > limit:
        raise InputError(f"That {what} is too long.", f"Use at most {limit} characters.")
    return name if _can_be_seen(name) else ""


def plain_nickname(nickname: str) -> str:
    """What two nicknames that a teacher could not tell apart have in common."""
    return name_key(_DRAWS_NOTHING.sub("", nickname))


def nickname_from(typed: str) -> str:
    nickname = printable(typed, MAX_NICKNAME, "nickname")
    if not _can_be_seen(plain_nickname(nickname)):
        raise InputError("Type a nickname, so that your teacher knows you.")
    return nickname
