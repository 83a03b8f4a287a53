"""What a learner does: an exercise, a task, and the map of the course."""
