"""Runs a JavaScript bot under Node's inspector."""

from kob.debug.replayer import say
from kob.debug.session import LOOPBACK, Session
from kob.starter.languages import NODE_OPTIONS


def debug(session: Session) -> None:
    port = session.debug_port()
    script = session.scratch / "under_inspector.cjs"
    # Node needs some of the stack for itself.
    stack = f"--stack-size={session.stack_bytes * 7 // 8 // 1024}"
    argv = ["node", *NODE_OPTIONS, stack, str(script), str(session.sources.entry), session.stop_step, str(port)]
    if session.debugger == "none":
        session.run(argv)
        return
    with session.started(argv) as bot:
        session.replayer.may_go_on.set()
        if session.debugger == "editor":
            say(f"Attach your editor to {LOOPBACK}:{port}.")
            session.finish(bot)
        else:
            session.attach_debugger(["node", "inspect", f"{LOOPBACK}:{port}"], b"break in ")
