"""The public face of the redaction service."""
