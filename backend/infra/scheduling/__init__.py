"""Shares the CPU between owners: fair queues for work that someone waits for, and a durable queue for batch jobs."""
