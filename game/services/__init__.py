"""The writes of playing a match. What a person does takes their `Pov` on its current round."""
