"""Made-up names, addresses and other values for the slots of the phrases."""

import random
import string
from collections.abc import Callable
from functools import partial

from faker import Faker

from sensitiveword.training.examples import word_lists

_ENGLISH = ["en_US", "en_US", "en_US", "en_GB", "en_CA", "en_AU", "en_IE", "en_NZ", "en_IN"]
_OTHER_LATIN = (
    "cs_CZ da_DK de_DE de_AT es_ES es_MX fi_FI fr_FR hr_HR hu_HU it_IT nl_NL no_NO pl_PL pt_BR pt_PT sl_SI sv_SE"
)
_ROMANISED = (
    "Wang Li Zhang Chen Liu Zhao Huang Nguyen Tran Kim Park Sato Tanaka Ivanov Petrova Okafor Hassan Yilmaz",
    "Wei Jing Xiaoming Yan Hao Minh Jisoo Hiroshi Yuki Dmitri Olga Chinedu Amina Fatima Omar Mehmet Priya",
)

Slots = dict[str, Callable[[], str]]


class _LanguageSlots:
    """The slots that both languages share. `slots` maps each slot's name to a function that makes a value."""

    def __init__(self, language: str, locale: str, rng: random.Random) -> None:
        self._rng, self._fake = rng, Faker(locale, use_weighting=False)
        words = word_lists(language)
        self._words = {slot: choices.split("|") if "|" in choices else choices for slot, choices in words.items()}
        self.slots: Slots = {slot: self._chooser(slot) for slot in words} | {
            "age": lambda: str(rng.randint(6, 90)),
            "year": lambda: str(rng.randint(1900, 2030)),
            "digit": lambda: str(rng.randint(1, 9)),
            "number": self._number,
            "card": self._fake.credit_card_number,
            "email": self._fake.free_email,
            "phone": self._fake.phone_number,
        }

    def _chooser(self, slot: str) -> Callable[[], str]:
        return lambda: self._word(slot)

    def _word(self, slot: str) -> str:
        return str(self._rng.choice(self._words[slot]))

    def _number(self) -> str:
        return str(self._rng.randint(1, 10 ** self._rng.randint(1, 4)))

    def _maybe(self, probability: float, text: str) -> str:
        return text if self._rng.random() < probability else ""


class EnglishSlots(_LanguageSlots):
    """Random values for the slots of English phrases."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__("en", "en_US", rng)
        self._home = [Faker(locale, use_weighting=False) for locale in _ENGLISH]
        self._abroad = [Faker(locale, use_weighting=False) for locale in _OTHER_LATIN.split()]
        self.slots |= {
            "name": self._name,
            "first": lambda: self._name_part(first=True),
            "last": lambda: self._name_part(first=False),
            "joined": lambda: self._joined_name(first=True) + self._maybe(0.3, f" {self._name_part(first=False)}"),
            "class": lambda: "".join(word.title() for word in self._fake.words(rng.randint(1, 3))),
            "error": lambda: self.slots["class"]() + rng.choice(["Error", "Error", "Exception", "Warning"]),
            "address": self._address,
            "street": lambda: self._street(self._somewhere(0.5)),
            "road": lambda: self._somewhere(0.5).street_name(),
            "city": lambda: rng.choice(self._abroad).city() if rng.random() < 0.5 else self._capital(),
            "country": self._fake.country,
            "company": self._company,
            "job": lambda: self._fake.job().split(",")[0].lower(),
        }

    def _somewhere(self, share_abroad: float) -> Faker:
        return self._rng.choice(self._abroad if self._rng.random() < share_abroad else self._home)

    def _capital(self) -> str:
        return str(self._fake.timezone().rpartition("/")[2].replace("_", " "))

    def _company(self) -> str:
        ending = self._rng.choice(["Inc.", "Ltd", "Group", "Systems", "Bank", "Labs", "University", "Media"])
        return f"{self._rng.choice([self._fake.word().title(), self._capital()])} {ending}"

    def _joined_name(self, first: bool) -> str:
        if self._rng.random() < 0.25:
            return f"{self._rng.choice('OOODDN')}'{self._simple_name(first)}"
        return f"{self._simple_name(first)}-{self._simple_name(first)}"

    def _name_part(self, first: bool) -> str:
        return self._joined_name(first) if self._rng.random() < 0.04 else self._simple_name(first)

    def _simple_name(self, first: bool) -> str:
        if self._rng.random() < 0.05:
            return self._rng.choice(_ROMANISED[first].split())
        fake = self._somewhere(0.35)
        return str(fake.first_name() if first else fake.last_name())

    def _name(self) -> str:
        initial = f"{self._rng.choice(string.ascii_uppercase)}{self._maybe(0.7, '.')} "
        return f"{self._name_part(first=True)} {self._maybe(0.15, initial)}{self._name_part(first=False)}"

    def _street(self, fake: Faker) -> str:
        street = self._rng.choice([fake.street_address()] * 3 + [f"{self._number()} {fake.street_name()}"])
        return str(street + self._maybe(0.2, self._rng.choice([" ", ", ", "\n"]) + self._fake.secondary_address()))

    def _address(self) -> str:
        fake = self._somewhere(0.55)
        if self._rng.random() < 0.4:
            lines = fake.address().split("\n")
        else:
            region = self._maybe(0.4, self._fake.state_abbr())
            lines = [self._street(fake), self._somewhere(0.7).city(), region, self._maybe(0.6, fake.postcode())]
        if self._rng.random() < 0.35:
            lines.insert(len(lines) - self._rng.randint(0, 1), self._fake.country())
        return self._rng.choice([", ", ", ", " ", "\n", "\n"]).join(filter(None, lines))


class ChineseSlots(_LanguageSlots):
    """Random values for the slots of Chinese phrases."""

    def __init__(self, rng: random.Random) -> None:
        super().__init__("zh", "zh_CN", rng)
        self.slots |= {
            "name": self._name,
            "last": self._surname,
            "nick": self._nickname,
            "compound": lambda: self._word("double_surnames") + self._given_name(),
            "address": self._address,
            "street": self._street,
            "city": self._fake.city_name,
            "company": self._fake.company,
        }

    def _surname(self) -> str:
        return self._word("double_surnames" if self._rng.random() < 0.03 else "surnames")

    def _name(self) -> str:
        return self._surname() + self._given_name()

    def _given_name(self) -> str:
        first = self._word("given")
        return first + self._maybe(0.65, first if self._rng.random() < 0.08 else self._word("given"))

    def _nickname(self) -> str:
        given, surname = self._word("given"), self._word("surnames")
        forms = [f"小{given}", f"阿{given}", f"小{surname}", f"老{surname}", given * 2, given * 2]
        forms += [given + self._word("pet_ending"), self._rng.choice([given, surname]) + self._word("pet_ending")]
        forms += [f"{surname}小{given}", surname + given * 2]
        return self._rng.choice([*forms, *[given + self._word("given")] * 3])

    def _street(self) -> str:
        choice, small = self._rng.choice, partial(self._rng.randint, 1, 30)
        road = self._word("road") + self._maybe(0.3, choice("东西南北中"))
        road += choice(["路", "路", "街", "大道", "大街", "巷"])
        road += f"{self._number()}{choice('号号号号弄')}"
        estate = self._word("road") + self._word("estate")
        door = f"{small()}{choice(['栋', '号楼', '幢', '座', '层'])}{self._maybe(0.5, f'{small() % 6 + 1}单元')}"
        door += self._maybe(0.8, f"{small()}0{small() % 9 + 1}{self._maybe(0.7, '室')}")
        village = f"{self._word('road')}镇{self._word('surnames')}家村{small()}{choice('组号')}"
        return choice([road, road, road, road + door, road + estate + door, estate + door, village])

    def _address(self) -> str:
        city = self._maybe(0.4, self._fake.province()) + self._fake.city_name() + self._maybe(0.85, "市")
        district = self._word("district") + self._rng.choice("区区区区县")
        return self._maybe(0.85, city) + self._maybe(0.85, district) + self._street()
