"""What the hands played add up to: statistics, luck, fairness and the export."""
