"""Builds Night Shift's music, ambient bed and effects from text scores and seeded synthesis."""
