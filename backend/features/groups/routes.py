"""The routes of groups."""

from fastapi import APIRouter

routes = APIRouter(tags=["groups"])
