"""The course, drills, test, challenges and records."""
