"""The Gomoku engine's C++ source, and the program that trains it."""
