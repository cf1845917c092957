"""The user's history, and all that follows from it: progress, hints, reviews and mock interviews.

Only events and drafts are stored. Every state is derived, so that none can fall out of step.
"""
