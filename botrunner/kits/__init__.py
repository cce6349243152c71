"""Code that runs inside the sandbox. It imports nothing of ours."""
