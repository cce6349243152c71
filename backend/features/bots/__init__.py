"""The bots that users write."""
