"""Coach verdicts, drills and statistics. No Qt."""
