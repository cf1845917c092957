"""Java, through a JDK."""
