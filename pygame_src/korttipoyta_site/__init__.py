"""The command line, and everything that turns the rules and pages into a site."""
