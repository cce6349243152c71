"""A small neural tagger for names and street addresses. README.md is its model card."""
