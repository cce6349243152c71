"""The snake engine, in C++, and the tools that train it."""
