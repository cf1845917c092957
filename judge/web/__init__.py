"""The judge as a page for the local user, and its JSON routes."""
