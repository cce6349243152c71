"""Formation Battle: seven gourd warriors against four serpents and four scorpions."""
