"""The school: the course, the drills, the test, challenges and records."""
