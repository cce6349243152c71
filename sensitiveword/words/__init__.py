"""Word lists: ours, in lists/, and the operator's."""
