"""The protocol of the existing King of Bots apps, translated onto the logic that /api/v1 uses."""
