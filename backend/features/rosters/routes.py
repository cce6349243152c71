"""The routes of rosters."""

from fastapi import APIRouter

routes = APIRouter(tags=["rosters"])
