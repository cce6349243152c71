"""Tools that train and tune the snake engine by self-play. They build it natively, which is quicker."""
