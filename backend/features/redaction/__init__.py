"""The public routes of the redaction service."""
