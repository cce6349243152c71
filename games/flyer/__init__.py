"""Gap Flyer: one bird, one key, and a course of gates."""
