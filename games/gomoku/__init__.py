"""Five in a row on 15 by 15, with no forbidden moves."""
