"""Ends a worker process when its parent ends."""

import multiprocessing
import os
import signal
import threading


def exit_with_parent() -> None:
    """Make this worker exit when its parent does, however that happens, and ignore a Ctrl-C meant for the parent."""

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
