"""Two-player snake, by the rules of the Java King of Bots."""
