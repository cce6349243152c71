"""Runs the backend as `python -m backend`."""

import gc

# A worker process imports this module too, and needs none of the application.
if __name__ == "__main__":
    gc.disable()  # Until `serve`. The imports leave next to no garbage, and looking for it takes a sixth of their time.
    from backend.app.main import main

    main()
