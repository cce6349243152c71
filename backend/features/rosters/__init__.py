"""Importing a class list, and the sign-in links of the accounts that it creates."""
