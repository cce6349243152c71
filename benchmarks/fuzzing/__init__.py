"""The parts of the `fuzz` benchmark: its runner, its mutations, and a module for each family of parsers."""
