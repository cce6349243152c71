"""Starts the redaction service."""

import sys

from sensitiveword.app import create_app
from sensitiveword.chat import Chat
from sensitiveword.redactor import Redactor
from sensitiveword.settings import PREFIX, ChatSettings, ListSettings, SetupError
from servicekit.internal import ServiceSettings
from servicekit.serving import serve
from servicekit.settings import read_or_exit

if __name__ == "__main__":
    service = read_or_exit(ServiceSettings, PREFIX)
    try:
        redactor, chat = Redactor(ListSettings.read()), ChatSettings.read()
    except SetupError as error:
        sys.exit(str(error))
    app = create_app(redactor, Chat(chat) if chat.chat_url else None, service.token)
    serve("sensitiveword", app, service)
