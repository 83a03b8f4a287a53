"""The course: its outline, and for each kind of task a plan that holds every answer a learner can give."""
