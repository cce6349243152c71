"""Reports similar code in a folder of submissions."""
