"""Builds the spoken radio: every line in the game's data as a band-passed Ogg file."""
