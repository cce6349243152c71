"""Running a bot on a recorded match under a debugger."""
