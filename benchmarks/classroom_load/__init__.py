"""The students and the servers of the classroom benchmark."""
