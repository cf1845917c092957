"""JavaScript, through Node.js."""
