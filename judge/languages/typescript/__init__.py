"""TypeScript, translated by tsc and run as JavaScript is."""
