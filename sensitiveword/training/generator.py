"""Generates training examples: the corpus, augmented afresh on each pass, and our phrases with their slots filled."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from faker import Faker

from sensitiveword.training.examples import PHRASES, Example, Line, Part, word_lists
from sensitiveword.training.slots import ChineseSlots, EnglishSlots

_LABELS = dict.fromkeys(["name", "first", "last", "nick", "famous", "anyone", "joined", "compound"], "name")
_LABELS |= dict.fromkeys(["address", "street", "road"], "address")
_PHRASES_A_PASS = {
    "en": {"names": 700, "addresses": 300, "plain": 700},
    "zh": {"names": 1000, "addresses": 120, "plain": 600},
}
# Most lines of the corpus name nobody, and teach little for their cost.
_SHARE_OF_NAMELESS = {"weibo": 0.5, "wnut17": 0.35, "btc": 0.1, "uner-ewt": 0.1, "uner-gsdsimp": 0.3, "posts": 0.5}
_SHARE_GIVEN_A_NAME = {"weibo": 0.7, "wnut17": 0.4, "btc": 0.06, "uner-ewt": 0.1, "uner-gsdsimp": 0.0, "posts": 0.0}
_ANYONE = {
    "en": ["name", "first", "first", "last", "famous", "famous", "known"],
    "zh": ["name", "name", "name", "nick", "nick", "famous", "famous", "known", "known"],
}
_CLAUSE_EDGE = re.compile(r"^|$|(?<=[，。！？…~\]])")
_LINK = re.compile(r" ?https?://\S+")
_SPACE_OF_TOKENISER = re.compile(r" (?=[.,!?:;)]|n't\b|'(?:s|m|re|ve|ll|d)\b)|(?<=[(#]) ")
_CASES: dict[Callable[[str], str], int] = {str: 79, str.lower: 16, str.upper: 3, str.title: 2}
_PRONOUN = {
    "en": re.compile(r"\b(?:[Hh]e|[Ss]he|him|me|them)\b(?!')"),
    "zh": re.compile("(?<![其吉])[他她你](?![们人])"),
}


def _texts(corpus: list[Line], language: str, label: str | None) -> set[str]:
    return {part.text for line in corpus if line.language == language for part in line.parts if part.label == label}


class ExampleGenerator:
    """Yields a different set of training examples on each pass."""

    def __init__(self, corpus: list[Line], clear_words: dict[str, dict[str, list[str]]], seed: int) -> None:
        """`clear_words` holds, by language and class, the words of which the word table is sure."""
        Faker.seed(seed)
        self._corpus, self._rng = corpus, random.Random(seed)
        self._slots = {"en": EnglishSlots(self._rng).slots, "zh": ChineseSlots(self._rng).slots}
        self._chinese_names = sorted(name for name in _texts(corpus, "zh", "name") if len(name) > 1)
        for language, slots in self._slots.items():
            things = {text for text in _texts(corpus, language, "thing") if not re.search(r"\d", text)}
            slots["thing"] = partial(self._rng.choice, sorted(things))
            slots["known"] = partial(self._clear_word, clear_words[language]["name"])
            slots["rare"] = partial(self._clear_word, clear_words[language]["ordinary"])
            slots["anyone"] = partial(self._from_any_slot, language)
        # The table takes many a name with the next character stuck to it for a name, so only the usual shape is used.
        surnames = set(word_lists("zh")["surnames"])
        known = [name for name in clear_words["zh"]["name"] if name[0] in surnames and len(name) <= 3]
        known = [name for name in known if len(name) == 3 and name[:2] not in known]
        self._slots["zh"]["known"] = partial(self._rng.choice, known)
        self._slots["zh"]["role"] = partial(self._rng.choice, sorted(_texts(corpus, "zh", "role")))
        self._slots["zh"]["handle"] = self._chinese_handle
        # Without rare ordinary words, the model learns that whatever it cannot read is a name.
        words = sorted({word for text in _texts(corpus, "en", None) for word in re.findall(r"\b[a-z]{2,}\b", text)})
        self._slots["en"]["lower"] = partial(self._rng.choice, words)
        self._slots["en"]["word"] = lambda: self._rng.choice(words).title()

    def _clear_word(self, words: list[str]) -> str:
        return self._rng.choice(words).capitalize()

    def _from_any_slot(self, language: str) -> str:
        return self._slots[language][self._rng.choice(_ANYONE[language])]()

    def _chinese_handle(self) -> str:
        """Make up a screen name that is not a person's name."""
        words = [self._slots["zh"][slot]() for slot in self._rng.choices(["word", "role", "rare", "jargon"], k=2)]
        return self._rng.choice(["", "", "的", "小", "爱"]).join(words)

    def one_pass(self) -> Iterator[Example]:
        for language, counts in _PHRASES_A_PASS.items():
            examples = [example for line in self._corpus if line.language == language for example in self._vary(line)]
            for topic, count in counts.items():
                phrases = (PHRASES / f"{language}_{topic}.txt").read_text(encoding="utf-8").splitlines()
                examples += [self._fill(phrase, language) for phrase in self._rng.choices(phrases, k=count)]
            self._rng.shuffle(examples)
            while examples:
                example = examples.pop()
                # Running text has several sentences to a window.
                while examples and self._rng.random() < 0.2:
                    gap = self._rng.choice(["\n", " ", " " if language == "en" else ""])
                    example = [*example, Part(gap), *examples.pop()]
                yield self._recase(example) if language == "en" else example

    def _vary(self, line: Line) -> Iterator[Example]:
        if line.source == "btc":
            line = replace(line, parts=self._as_typed(line.parts))
        if "name" in line.labels:
            yield [self._maybe_rename(part, line.language) for part in line.parts]
        # Other proper nouns are what the model most often takes for names.
        elif self._rng.random() < _SHARE_OF_NAMELESS[line.source] * (2 if "thing" in line.labels else 1):
            yield line.parts
        if self._rng.random() < _SHARE_GIVEN_A_NAME[line.source] and (named := self._give_name(line)):
            yield named
        if line.source == "weibo":
            yield self._with_mentions(line.parts)

    def _with_mentions(self, parts: Example) -> Example:
        """Put a run of names, screen names and emoticons between two clauses, where Weibo's users mention others."""
        slots = self._rng.choices(["anyone", "name", "handle", "emoticon"], [3, 2, 3, 2], k=self._rng.randint(1, 3))
        mentions = [Part(self._slots["zh"][slot](), _LABELS.get(slot)) for slot in slots]
        index = self._rng.choice([index for index, part in enumerate(parts) if part.label is None])
        text = parts[index].text
        cut = self._rng.choice([edge.start() for edge in _CLAUSE_EDGE.finditer(text)])
        return [*parts[:index], Part(text[:cut]), *mentions, Part(text[cut:]), *parts[index + 1 :]]

    def _as_typed(self, parts: Example) -> Example:
        """Drop most of a post's links and handles, which cost many tokens, and often the spaces before punctuation."""
        if self._rng.random() < 0.85:
            parts = [Part(_LINK.sub("", text), label) for text, label in parts if label != "handle"]
        if self._rng.random() < 0.5:
            parts = [Part(_SPACE_OF_TOKENISER.sub("", text), label) for text, label in parts]
        return parts

    def _anyone(self, language: str) -> Part:
        if language == "zh" and self._rng.random() < 0.2:
            return Part(self._rng.choice(self._chinese_names), "name")
        return Part(self._slots[language]["anyone"](), "name")

    def _maybe_rename(self, part: Part, language: str) -> Part:
        return self._anyone(language) if part.label == "name" and self._rng.random() < 0.3 else part

    def _give_name(self, line: Line) -> Example | None:
        """Replace one pronoun or role with a name, or return None if the line has neither."""
        places = [(index, 0, len(part.text)) for index, part in enumerate(line.parts) if part.label == "role"]
        for index, part in enumerate(line.parts):
            if part.label is None:
                places += [(index, *found.span()) for found in _PRONOUN[line.language].finditer(part.text)]
        if not places:
            return None
        index, start, end = self._rng.choice(places)
        text = line.parts[index].text
        # Sometimes it is no name, or the model would learn that whatever does not fit its sentence is one.
        other = Part(self._slots[line.language][self._rng.choice(["thing", "rare"])]())
        filler = other if self._rng.random() < 0.2 else self._anyone(line.language)
        middle = [Part(text[:start]), filler, Part(text[end:])]
        return [*line.parts[:index], *middle, *line.parts[index + 1 :]]

    def _fill(self, phrase: str, language: str) -> Example:
        if self._rng.random() < 0.3:
            phrase = phrase.rstrip(".。")
        bits = re.split(r"\{(\w+)\}", phrase.replace("\\n", "\n"))
        slots = self._slots[language]
        return [Part(slots[bit](), _LABELS.get(bit)) if index % 2 else Part(bit) for index, bit in enumerate(bits)]

    def _recase(self, example: Example) -> Example:
        [recase] = self._rng.choices(list(_CASES), list(_CASES.values()))
        return [Part(recase(part.text), part.label) for part in example]
