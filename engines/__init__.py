"""The C++ sources of the games' engines, with the tools that build and train them. Users need only the built files."""
