import multiprocessing
import os
import signal
import threading


def follow_parent() -> None:
    """Makes a worker end when its parent does, however that happens, and not on a Ctrl-C meant for the parent."""

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
