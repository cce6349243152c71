"""Generates training examples: the corpus, augmented afresh on each pass, and our phrases with their slots filled."""

import random
import re
from collections.abc import Callable, Iterator
from functools import partial

from faker import Faker

from sensitiveword.training.examples import Example, Line, Part
from sensitiveword.training.slots import PHRASES, ChineseSlots, EnglishSlots

_LABELS = dict.fromkeys(["name", "first", "last", "nick", "famous", "anyone"], "name")
_LABELS |= dict.fromkeys(["address", "street", "road"], "address")
_PHRASES_A_PASS = {
    "en": {"names": 2000, "addresses": 450, "plain": 2000},
    "zh": {"names": 1100, "addresses": 120, "plain": 800},
}
# Most lines of the corpus name nobody, and teach little for their cost.
_SHARE_OF_NAMELESS = {"weibo": 0.8, "wnut17": 0.7, "uner-ewt": 0.5, "uner-gsdsimp": 0.35}
_SHARE_GIVEN_A_NAME = {"weibo": 0.7, "wnut17": 0.7, "uner-ewt": 0.4, "uner-gsdsimp": 0.0}
_CASES: dict[Callable[[str], str], int] = {str: 79, str.lower: 16, str.upper: 3, str.title: 2}
_PRONOUN = {
    "en": re.compile(r"\b(?:[Hh]e|[Ss]he|him|me|them)\b(?!')"),
    "zh": re.compile("(?<![其吉])[他她你](?![们人])"),
}


def _texts(corpus: list[Line], language: str, label: str | None) -> set[str]:
    return {part.text for line in corpus if line.language == language for part in line.parts if part.label == label}


class ExampleGenerator:
    """Yields a different set of training examples on each pass."""

    def __init__(self, corpus: list[Line], seed: int) -> None:
        Faker.seed(seed)
        self._corpus, self._rng = corpus, random.Random(seed)
        self._slots = {"en": EnglishSlots(self._rng).slots, "zh": ChineseSlots(self._rng).slots}
        self._chinese_names = sorted(name for name in _texts(corpus, "zh", "name") if len(name) > 1)
        for language, slots in self._slots.items():
            things = {text for text in _texts(corpus, language, "thing") if not re.search(r"\d", text)}
            slots["thing"] = partial(self._rng.choice, sorted(things))
        # Without rare ordinary words, the model learns that whatever it cannot read is a name.
        words = sorted({word for text in _texts(corpus, "en", None) for word in re.findall(r"\b[a-z]{2,}\b", text)})
        self._slots["en"]["lower"] = partial(self._rng.choice, words)
        self._slots["en"]["word"] = lambda: self._rng.choice(words).title()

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
        if line.has_name:
            yield [self._maybe_rename(part, line.language) for part in line.parts]
        elif self._rng.random() < _SHARE_OF_NAMELESS[line.source]:
            yield line.parts
        if self._rng.random() < _SHARE_GIVEN_A_NAME[line.source] and (named := self._give_name(line)):
            yield named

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
        middle = [Part(text[:start]), self._anyone(line.language), Part(text[end:])]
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
