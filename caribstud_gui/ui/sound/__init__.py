"""Sound: asked for in sounds.py, added up in mixer.py and played by speaker.py."""
