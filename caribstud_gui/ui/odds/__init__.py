"""The hand calculator, strategy, returns and trip planner."""
