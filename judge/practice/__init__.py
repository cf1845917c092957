"""The user's history, and all that follows from it: progress, hints, reviews and mock interviews.

Only events are stored. Every state is derived from them, so that none can fall out of step.
"""
