"""Stands in for the bridge in test_interpreter.py, and uses more of Python than the rules do."""

import json
import math
import re
import unicodedata
import zlib
from importlib import import_module

ARGUMENTS = [(), (0,), ("a",), ([1],), (2, 3), ("a", "b"), (len, [])]
VALUES = [7, 2**70, 1.5, 1j, "ab", b"ab", bytearray(b"a"), [1], (1,), {1}, {1: 2}, range(3)]
COMPUTING = ["builtins", "itertools", "math", "unicodedata", "zlib", "_abc", "_codecs"]
COMPUTING += ["_collections", "_functools", "_heapq", "_json", "_operator", "_sre", "_weakref"]
INTERACTIVE = {"input", "open", "print", "breakpoint", "__loader__"}


def characters():
    """Every character but the unassigned planes, by all that the rules might ask of it."""
    codes = [*range(0xD800), *range(0xE000, 0x20000), *range(0x2F800, 0x2FA20)]
    text = "".join(map(chr, codes))
    answers = [unicodedata.normalize(form, text) for form in ("NFC", "NFD", "NFKC", "NFKD")]
    answers += [text.lower(), text.upper(), text.casefold(), repr(text), json.dumps(text)]
    answers += ["".join(map(unicodedata.category, text)), re.sub(r"[\w\s]", "", text)]
    return [zlib.crc32(answer.encode()) for answer in answers]


def numbers():
    functions = [math.sqrt, math.exp, math.log, math.log2, math.sin, math.atan, math.erf]
    floats = [f"{function(n / 7)!r} {n**0.3:e}" for function in functions for n in range(1, 300)]
    return [floats, str(7**900), math.factorial(60), math.comb(90, 7)]


def every_call():
    """How many C functions answered or raised. One that was cut away ends the process instead."""
    owners = [*map(import_module, COMPUTING), *VALUES]
    names = [(owner, name) for owner in owners for name in dir(owner) if name not in INTERACTIVE]
    called = 0
    for owner, name in names:
        for arguments in ARGUMENTS:
            called += 1
            try:
                result = getattr(owner, name)(*arguments)
                repr(result), next(iter(result))
            except Exception:
                continue
    return called


def limits():
    def refusal(action):
        try:
            action()
        except Exception as error:
            return type(error).__name__
        return None

    def endless():
        endless()

    return [
        refusal(lambda: import_module("sqlite3")),
        refusal(lambda: import_module("_decimal")),
        refusal(lambda: unicodedata.name("a")),
        refusal(endless),
        len(bytearray(100_000_000)),
    ]


def dice():
    return import_module("random").Random(1).random()


def handle(request):
    return json.dumps(globals()[request]())
