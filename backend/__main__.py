"""Runs the backend as `python -m backend`."""

from backend.app.main import main

if __name__ == "__main__":
    main()
