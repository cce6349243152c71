"""The routes of admin."""

from fastapi import APIRouter

routes = APIRouter(tags=["admin"])
