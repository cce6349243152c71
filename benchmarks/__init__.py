"""Each module measures one target. Run it as `python -m benchmarks.NAME`."""
