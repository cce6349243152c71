"""The languages that bots may be written in. Each is a definition here and a kit in `botrunner/kits`."""

from botrunner.languages.cpp import Cpp
from botrunner.languages.definition import Definition
from botrunner.languages.java import Java
from botrunner.languages.javascript import JavaScript
from botrunner.languages.python import Python

LANGUAGES: dict[str, Definition] = {language.name: language for language in (Python(), Java(), JavaScript(), Cpp())}
