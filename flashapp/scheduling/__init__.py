"""Pure scheduling: a state, a grade and a day give the next state."""
