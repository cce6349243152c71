"""The redaction service, which masks private data and abuse in text."""
