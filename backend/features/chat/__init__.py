"""Chat, and the notices that go beside it."""
