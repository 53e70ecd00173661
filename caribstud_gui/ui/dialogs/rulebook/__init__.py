"""The parts of the help and tables windows: rules to read, and rules to edit."""
