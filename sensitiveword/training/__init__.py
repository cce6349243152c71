"""Makes the tagger. Not part of the installed package."""
