"""Panels, fields and charts that several features use."""
