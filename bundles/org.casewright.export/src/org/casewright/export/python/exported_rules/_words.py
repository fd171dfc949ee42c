"""The words of a text, and how alike two texts or names are."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

# Accents, Hebrew and Arabic vowel points, and invisible marks.
_DROPPED = re.compile(
    "[\xad\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f\ufe00-\ufe0f]"
)
# Thai, Lao, Myanmar, Khmer, kana and Han.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\U00020000-\U0003ffff]"
)
_PLAIN = {0xF8: "o", 0x142: "l", 0x111: "d", 0x3C2: "\u03c3", 0xDF: "ss", 0xE6: "ae", 0x153: "oe"}
_PART_LENGTHS = (3, 4)
_PAIR = 0.4
_LONGEST_TOPICS = 0.8
_FAINT = 0.05
_STRETCH = 12
_LEAST_KNOWN = 0.35
_CLEAR = 0.2
_RESEMBLING_WORDS = 0.45
_RESEMBLING_NAMES = 0.5

_Vector = dict[str | int, float]


def fold(text: str) -> str:
    """The text in lower case and without accents."""
    bare = _DROPPED.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare.upper().lower().translate(_PLAIN))


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The folded runs of letters and digits. In a script without spaces, each letter is a word."""
    words = [""]
    for letter in fold(text):
        sort = unicodedata.category(letter)[0]
        if sort == "M" and words[-1]:
            words[-1] += letter
        elif sort not in "LN":
            words.append("")
        elif _UNSPACED.match(letter) or _UNSPACED.match(words[-1]):
            words.append(letter)
        else:
            words[-1] += letter
    return tuple(filter(None, words))


def contains_any(texts: Iterable[str], phrases: Collection[str]) -> bool:
    """Whether a text has the words of one of the phrases, next to each other and in order."""
    return any(
        f" {' '.join(wanted)} " in f" {' '.join(words_of(text))} " if wanted else text == phrase
        for text in texts
        for phrase in phrases
        for wanted in [words_of(phrase)]
    )


def _join(words: Sequence[str]) -> str:
    phrase = words[0] if words else ""
    for before, word in zip(words, words[1:]):
        phrase += word if _UNSPACED.match(before) and _UNSPACED.match(word) else " " + word
    return phrase


def _phrases(words: Sequence[str], longest: int) -> list[str]:
    runs = (
        _join(words[start : start + length])
        for length in range(1, longest + 1)
        for start in range(len(words) - length + 1)
    )
    return list(dict.fromkeys(runs))


@lru_cache(maxsize=1 << 16)
def _parts(term: str) -> tuple[str, ...]:
    whole = f"<{term}>"
    if " " in term or _UNSPACED.match(term) or term.isascii() and term.isdigit():
        return (whole,)
    runs = (whole[at : at + size] for size in _PART_LENGTHS for at in range(len(whole) - size + 1))
    return tuple(dict.fromkeys([whole, *runs]))


def _scaled(vector: _Vector, beside: float = 0, length: float = 1) -> _Vector:
    """At this length, if it stood beside one more number whose square is given."""
    own = math.sqrt(beside + sum(one * one for one in vector.values()))
    return {key: one * length / own for key, one in vector.items()}


class WordSimilarity:
    """The cosine between two texts over their words, parts of words, pairs of words and topics."""

    def __init__(self, texts: Collection[str], topics: Sequence[Mapping[str, Any]]) -> None:
        """How rare a word is counts among `texts`, the cases' distinct ones."""
        self._evidence: dict[str, list[tuple[int, float]]] = {}
        self._longest = 0
        for number, topic in enumerate(topics):
            for entry in topic["phrases"]:
                words = words_of(entry["phrase"])
                self._longest = max(self._longest, len(words))
                self._evidence.setdefault(_join(words), []).append((number, entry["weight"]))
        self._size = sum(1 for text in texts if words_of(text))
        self._counts = Counter(term for text in texts for term in _phrases(words_of(text), 2))
        self._vectors = {text: self._vector(text) for text in texts}
        content = {
            word: self._counts[word] * self._content(word)
            for text in texts
            for word in words_of(text)
        }
        shared = sum(one for word, one in content.items() if self._counts[word] > 1)
        self._least_known = _LEAST_KNOWN * shared / sum(content.values()) if content else 0
        self._word_parts = [_parts(word) for word in content]
        self._last: tuple[str, _Vector] = "", {}

    def between(self, source: str, query: str) -> float:
        last = self._last
        if last[0] != query:
            last = self._last = query, self._vector(query)
        ours, theirs = self._vectors.get(source) or self._vector(source), last[1]
        return min(1, math.fsum(ours[key] * theirs[key] for key in ours.keys() & theirs.keys()))

    def resembles_any(self, query: str) -> bool:
        """Whether the cases know enough of a stretch of its words, or clearly share a topic."""
        words = words_of(query)
        for start in range(max(1, len(words) - _STRETCH + 1)):
            stretch = words[start : start + _STRETCH]
            known = sum(self._content(word) for word in stretch if self._has_like(word))
            if known > self._least_known * sum(map(self._content, stretch)):
                return True
        topics = {key: one for key, one in self._vector(query).items() if isinstance(key, int)}
        return any(
            sum(one * theirs.get(topic, 0) for topic, one in topics.items()) >= _CLEAR
            for theirs in self._vectors.values()
        )

    def _has_like(self, word: str) -> bool:
        own = set(_parts(word))
        return word in self._counts or any(
            len(own.intersection(other)) >= _RESEMBLING_WORDS * math.sqrt(len(own) * len(other))
            for other in self._word_parts
        )

    def _content(self, word: str) -> float:
        return (1 if re.search("[0-9]", word) else len(_parts(word))) * self._rarity(word)

    def _rarity(self, term: str) -> float:
        return 1 + math.log((self._size + 1) / (self._counts[term] + 1))

    def _vector(self, text: str) -> _Vector:
        words = words_of(text)
        vector: _Vector = {}
        for term in _phrases(words, 2):
            parts = _parts(term)
            rarity = self._rarity(term)
            weight = (_PAIR if " " in term else 1) * math.sqrt(rarity / math.sqrt(len(parts)))
            for part in parts:
                vector[part] = vector.get(part, 0) + weight
        return _scaled(_scaled(vector) | self._topics(words))

    def _topics(self, words: Sequence[str]) -> _Vector:
        sums: _Vector = {}
        for phrase in _phrases(words, self._longest):
            for topic, weight in self._evidence.get(phrase, ()):
                sums[topic] = sums.get(topic, 0) + weight
        faint = _FAINT * max(sums.values(), default=0) ** 2
        clear = {topic: one * one - faint for topic, one in sums.items() if one * one > faint}
        return _scaled(clear, 1, _LONGEST_TOPICS)


class EditSimilarity:
    """One minus the Levenshtein distance of two names, as a share of the longer length."""

    def __init__(self, names: Collection[str], verbatim: bool) -> None:
        self._names = names
        self._verbatim = verbatim

    def between(self, source: str, query: str) -> float:
        first, second = (source, query) if self._verbatim else (fold(source), fold(query))
        row = list(range(len(second) + 1))
        for letter in first:
            above, row = row, [row[0] + 1]
            for at, other in enumerate(second):
                row.append(min(above[at] + (letter != other), above[at + 1] + 1, row[at] + 1))
        return 1 - row[-1] / max(len(first), len(second)) if row[-1] else 1

    def resembles_any(self, query: str) -> bool:
        return any(self.between(name, query) >= _RESEMBLING_NAMES for name in self._names)
