"""The routes of similarity."""

from fastapi import APIRouter

routes = APIRouter(tags=["similarity"])
