"""The benchmarks. Run one with `scripts/bench NAME` or `python -m benchmarks NAME`."""
