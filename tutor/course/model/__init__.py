"""A proved lesson, and the states that a learner can reach in it."""
