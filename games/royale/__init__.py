"""Arena Royale: ten heroes, closing poison, one survivor."""
