"""The routes of tournaments."""

from fastapi import APIRouter

routes = APIRouter(tags=["tournaments"])
