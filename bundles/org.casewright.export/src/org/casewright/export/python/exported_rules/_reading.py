"""Reads the keys and values of a case or query as Casewright reads a query file."""

from __future__ import annotations

import math
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import timedelta
from functools import cache, lru_cache, partial
from typing import Any

from ._case import GENERAL
from ._quantities import QuantityReader, bounded, refusal
from ._spellings import HOUR, SPELLING
from ._values import ATTRIBUTES, BOUNDS, Attribute, Range, Value, Values

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_IDENTIFIER = re.compile(r"(?i:(^|[\W_])id)$|[a-z]I[dD]$")

Path = tuple[Any, ...]
"""The keys that lead to a value of a nested case."""


def read(case: Mapping[str, Any], side: str) -> Values:
    """One side's known values."""
    plain = dict(_leaves(case, ()))
    values = {}
    for name, path in _paths(tuple(plain)).items():
        if ATTRIBUTES[name].side == side:
            value = _value(ATTRIBUTES[name], plain[path])
            if value is not None:
                values[name] = value
    return values


def locate(case: Any, name: str) -> tuple[Any, Any]:
    """The dictionary and the key where the attribute stands, or is to be put."""
    path = _paths(tuple(dict(_leaves(case, ())))).get(name)
    if path is None:
        group, dot, rest = name.partition(".")
        path = (group, rest) if dot and isinstance(case.get(group), Mapping) else (name,)
    for key in path[:-1]:
        case = case[key]
    return case, path[-1]


def concept_key(name: str) -> str:
    """In lower case, without spaces, underscores and hyphens, unless a hyphen is a sign."""
    text = re.sub(r"(?!^)(?<!\d)-(?!\Z)|(?!^)-(?!\d|\Z)", "", name.strip().lower())
    return "".join(one for one in text if one != "_" and unicodedata.category(one)[0] != "Z")


def _leaves(case: Mapping[Any, Any], start: Path) -> Iterator[tuple[Path, Any]]:
    for key, plain in case.items():
        path = (*start, key)
        if isinstance(plain, Mapping) and not plain.keys() <= BOUNDS:
            yield from _leaves(plain, path)
        else:
            yield path, plain


@lru_cache(maxsize=1000)
def _paths(paths: tuple[Path, ...]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    others = []
    for path in paths:
        key = ".".join(map(str, path))
        if (name := _attribute(key)) is None:
            others.append(key)
        elif found.setdefault(name, path) != path:
            raise ValueError(f"Both {found[name][-1]!r} and {key!r} give {name}")
    problem = [name for name, one in ATTRIBUTES.items() if one.side == "problem"]
    absent = [name for name in problem if name not in found]
    for key in others:
        is_group = any(name.startswith(f"{key}.") for name in ATTRIBUTES)
        if is_group or key == GENERAL or _IDENTIFIER.search(key):
            continue
        if key.lower() == "where":
            raise ValueError("Give demands as the argument where, and not inside the query")
        meant = min(absent, key=lambda name: _edits(key.lower(), name.lower()), default="")
        if meant and _edits(key.lower(), meant.lower()) <= max(1, len(key) // 3):
            raise ValueError(f"The cases have no attribute {key!r}. Did you mean {meant!r}?")
        if absent == problem:
            raise ValueError(f"The cases have no attribute {key!r}. Choose from {problem}")
        warnings.warn(f"The cases have no attribute {key!r}, so it is not compared", stacklevel=2)
    return {name: found[name] for name in ATTRIBUTES if name in found}


def _attribute(key: str) -> str | None:
    """Lets `Tumor size`, `problem.tumor.size` and `size` stand for `tumor.size`."""
    if key in ATTRIBUTES:
        return key
    bare = re.sub(r"^(problem|solution)\.", "", key.lower())
    for meant in (
        [name for name in ATTRIBUTES if _name_key(name) == _name_key(key)],
        [name for name in ATTRIBUTES if _name_key(name) == _name_key(bare)],
        [name for name in ATTRIBUTES if name.lower().endswith(f".{key.lower()}")],
    ):
        if len(meant) == 1 and key != GENERAL:
            return str(meant[0])
    return None


def _edits(first: str, second: str) -> int:
    """Letters inserted, dropped, replaced, or swapped with their neighbour."""
    rows = [list(range(len(second) + 1))]
    for i, ours in enumerate(first):
        row = [i + 1]
        for j, theirs in enumerate(second):
            row.append(min(rows[i][j] + (ours != theirs), row[j] + 1, rows[i][j + 1] + 1))
            if i and j and (ours, first[i - 1]) == (second[j - 1], theirs):
                row[-1] = min(row[-1], rows[i - 1][j - 1] + 1)
        rows.append(row)
    return rows[-1][-1]


def _value(attribute: Attribute, plain: Any) -> Value | None:
    if hasattr(plain, "tolist"):  # The scalars and arrays of NumPy, whose times would be counts.
        plain = str(plain) if type(plain).__name__ == "datetime64" else plain.tolist()
    is_ranged = attribute.kind == "number" or attribute.is_whole
    if plain is None or isinstance(plain, float) and math.isnan(plain):
        return None
    if isinstance(plain, Mapping):
        return attribute.read(plain) if is_ranged else None
    if isinstance(plain, Iterable) and not isinstance(plain, str) and not is_ranged:
        return _symbols(attribute, (_text(attribute, member) for member in plain))
    if attribute.kind == "number" and type(plain) in (int, float):
        return Range.exactly(bounded(attribute, plain, plain))
    if attribute.notation == "time" and isinstance(plain, timedelta):
        return Range.exactly(round(plain.total_seconds() * 1000) / HOUR)
    text = _text(attribute, plain)
    return _of_text(attribute, text.lower() if isinstance(plain, bool) else text)


def _text(attribute: Attribute, plain: Any) -> str:
    """A number has lost the zeros that tell the code 250.10 from 250.1, or 007 from 7."""
    if type(plain) in (int, float):
        codes = _codes(attribute).get(plain, [])
        if codes and codes != [known_name(attribute, str(plain))]:
            raise refusal(attribute, plain, f"Give the code as a text: {' or '.join(codes)}.")
    return str(plain)


@lru_cache(maxsize=100_000)
def _of_text(attribute: Attribute, written: str) -> Value | None:
    if written in _known(attribute)[0]:
        return attribute.read(written)
    text = re.sub(r'^="([^"]*)"$', r"\1", _clean(written)).strip()
    if not text or _is_mark(text, "missing"):
        return None
    is_known = known_name(attribute, text) is not None
    if attribute.kind == "set":
        return _symbols(attribute, [text] if is_known else _spaced(attribute, _members(text)))
    if attribute.kind == "symbol":
        return _symbols(attribute, [text]) if is_known or not _is_mark(text, "dashes") else None
    if not is_known and (_is_mark(text, "dashes") or _is_mark(text, "missingQuantities")):
        return None
    if attribute.kind in ("number", "date"):
        reader = QuantityReader(attribute)
        if (quantity := _range(text, reader.read)) is None:
            raise reader.no_value(text)
        return quantity
    value = truth(text) if attribute.kind == "yes_no" else _range(text, partial(_rank, attribute))
    if not value:
        warnings.warn(f"{attribute.name} cannot be {text!r}, so it is unknown", stacklevel=2)
    return value or None


def truth(text: str) -> frozenset[str]:
    """Empty if the text is neither yes nor no."""
    return frozenset(one for one in ("yes", "no") if _value_key(text) in SPELLING[one])


def _is_mark(text: str, kind: str) -> bool:
    if kind == "missing" and text in SPELLING["missingAsWritten"]:
        return True
    return text.lower() in SPELLING[kind] and text not in SPELLING["notMissing"]


def _spaced(attribute: Attribute, listed: list[str]) -> list[str]:
    """Survey tools put spaces between ticked boxes, so a text of known members lists them."""
    if len(listed) != 1 or known_name(attribute, listed[0]) is not None:
        return listed
    words = listed[0].split()
    return words if all(known_name(attribute, word) is not None for word in words) else listed


def _members(text: str) -> list[str]:
    if text.lower() in SPELLING["emptySets"]:
        return []
    separator = next((one for one in SPELLING["separators"] if one in text), None)
    if text[0] not in "[{" or _closing(text, 0) != len(text) - 1:
        return _split(text, separator)
    return [re.sub(r"(?s)^(['\"])(.+)\1$", r"\2", one) for one in _split(text[1:-1], separator)]


def _split(text: str, separator: str | None) -> list[str]:
    """A separator in brackets is part of its member, as in "pain (head, neck)"."""
    members, start, end, closes = [], 0, -1, True
    for at, letter in enumerate(text):
        if at > end and letter == separator:
            members.append(_clean(text[start:at]))
            start = at + 1
        elif at > end and closes and letter in "([{":
            end = _closing(text, at)
            closes = end >= 0
    return [*members, _clean(text[start:])]


def _closing(text: str, start: int) -> int:
    depth = 0
    for at in range(start, len(text)):
        depth += (text[at] in "([{") - (text[at] in ")]}")
        if depth == 0:
            return at
    return -1


def _symbols(attribute: Attribute, texts: Iterable[str]) -> frozenset[str]:
    names = set()
    for written in texts:
        if written in _known(attribute)[0]:
            names.add(written)
        elif text := _clean(written):
            is_kept = SPELLING["kept"] and not attribute.levels
            found = None if is_kept else known_name(attribute, text)
            names.add(found or concept(text))
    return frozenset(names)


def _range(text: str, number: Callable[[str], float]) -> Range | None:
    """`5`, `< 5`, `45..70` or `[45, 70)`."""
    if not math.isnan(exact := number(text)):
        return Range.exactly(exact)
    if compared := re.fullmatch(r"([<>≤≥])(=?)\s*(.*)", text):
        bound, closed = number(compared[3]), bool(compared[2]) or compared[1] in "≤≥"
        if math.isnan(bound):
            return None
        if compared[1] in "<≤":
            return Range(-math.inf, False, bound, closed)
        return Range(bound, closed, math.inf, False)
    bracketed = text[0] in "[(" and text[-1] in "])"
    inner = text[1:-1] if bracketed else text
    for link in (";", ", ", ",") if bracketed else ("..", " to ", "\u2013", "-"):
        if (at := inner.find(link, 1)) > 0:
            low, high = number(inner[:at].strip()), number(inner[at + len(link) :].strip())
            between = Range(low, text[0] != "(", high, text[-1] != ")")
            return between if low <= high and not between.is_empty else None
    return None


def point(attribute: Attribute, text: str) -> float:
    """One number, date, time or level."""
    if attribute.kind == "ordered":
        return _rank(attribute, text)
    reader = QuantityReader(attribute)
    if math.isnan(value := reader.read(_clean(text))):
        raise reader.no_value(text)
    return value


def _rank(attribute: Attribute, text: str) -> float:
    level = known_name(attribute, text)
    return math.nan if level is None else attribute.levels.index(level)


@cache
def _known(attribute: Attribute) -> tuple[frozenset[str], dict[str, str | None]]:
    """Its names, and each by its key. A spelling that could mean two of them means neither."""
    names = set(attribute.levels)
    if attribute.kind in ("symbol", "set") and attribute.notation != "text":
        names.update(SPELLING["symbols"].get(attribute.name, ()), SPELLING["concepts"])
    by_key: dict[str, str | None] = {}
    for name in names:
        by_key[_symbol_key(name)] = None if _symbol_key(name) in by_key else name
    return frozenset(names), by_key


@cache
def _codes(attribute: Attribute) -> dict[float, list[str]]:
    """Its names that look like numbers, by their value."""
    codes: dict[float, list[str]] = {}
    for name in sorted(filter(_NUMBER.fullmatch, _known(attribute)[0])):
        codes.setdefault(int(name) if name.isdecimal() else float(name), []).append(name)
    return codes


def known_name(attribute: Attribute, text: str) -> str | None:
    names, by_key = _known(attribute)
    return text if text in names else by_key.get(_symbol_key(text))


def concept(text: str) -> str:
    """The one that a label or synonym means, or else the text."""
    return str(SPELLING["synonyms"].get(concept_key(text), text))


def _clean(text: str) -> str:
    spaced = re.sub("[\ufeff\u200b]", "", re.sub("[\u00a0\u202f]", " ", text))
    return unicodedata.normalize("NFC", spaced).strip()


def _name_key(name: str) -> str:
    return re.sub(r"[\x00- _.-]", "", unicodedata.normalize("NFKC", _clean(name)).lower())


def _value_key(text: str) -> str:
    key = re.sub(r"[\r\n\t ]+", " ", unicodedata.normalize("NFKC", text).lower())
    return key.removesuffix(".") or key


def _symbol_key(text: str) -> str:
    """Spreadsheets and data frames turn the code 3 into 3.0."""
    return text[:-2] if re.fullmatch(r"[0-9]+\.0", text) else concept_key(_value_key(text))
