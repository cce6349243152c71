"""The routes of grades."""

from fastapi import APIRouter

routes = APIRouter(tags=["grades"])
