"""Commands in, updates out: the only way between the felt and the controller."""
