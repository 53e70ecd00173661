"""The parts of the calculator, drills, strategy and trip planner windows."""
