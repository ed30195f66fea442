"""The processes that `serve --workers` starts."""

import multiprocessing
import signal
import threading


def stop_with_parent() -> None:
    """Shut a worker down when its parent is killed, or it would keep the port."""
    if not (parent := multiprocessing.parent_process()):
        return

    def wait() -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait, name="parent", daemon=True).start()
