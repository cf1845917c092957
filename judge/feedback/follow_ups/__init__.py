"""Checks the rules that answers alone cannot show, such as "do not use division".

A false accusation is far worse than a miss, so each check reports only what it plainly sees.
"""
