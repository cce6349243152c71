"""Prints the OpenAPI document, from which the web client's types are generated."""

import json

from backend.app.api import create_app

print(json.dumps(create_app().openapi()))
