"""Go, through the compile and link tools of its standard toolchain."""
