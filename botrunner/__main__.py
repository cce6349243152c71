from botrunner.app import Settings, create_app
from servicekit.serving import serve

settings = Settings()
serve("botrunner", create_app(settings), settings.host, settings.port)
