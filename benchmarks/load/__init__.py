"""What the load benchmarks share: real servers on loopback, and a driver cheap enough to run beside them."""
