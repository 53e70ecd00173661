"""The widgets that the drills, the calculator and the other learning windows share."""
