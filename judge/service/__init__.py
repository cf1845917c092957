"""The one way from a front end to a verdict: requests in; progress and reports out."""
