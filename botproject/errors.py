"""The refusal of a bot's files."""


class ProjectError(ValueError):
    """These files can't be a bot. It says why in English and Chinese, as the site shows either."""

    def __init__(self, english: str, chinese: str) -> None:
        super().__init__(english, chinese)
        self.english, self.chinese = english, chinese

    def __str__(self) -> str:
        return self.english
