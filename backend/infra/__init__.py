"""What every feature builds on: the database, the cluster, service clients, HTTP plumbing and settings."""
