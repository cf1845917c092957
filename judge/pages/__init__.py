"""HTML: statements, reports and the templates that pages share."""
