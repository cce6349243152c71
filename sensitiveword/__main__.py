from fastapi import APIRouter

from sensitiveword.models import Passage, Redacted
from sensitiveword.redaction import redact
from servicekit.internal import ServiceSettings, internal_app
from servicekit.serving import serve

routes = APIRouter()


@routes.post("/redact")
def redact_passage(passage: Passage) -> Redacted:
    return redact(passage.text)


if __name__ == "__main__":
    settings = ServiceSettings(_env_prefix="KOB_SENSITIVEWORD_")
    serve("sensitiveword", internal_app(routes, settings.token), settings.host, settings.port)
