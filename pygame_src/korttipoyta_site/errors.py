class BuildError(Exception):
    """The site cannot be built or served. The message is one line that names the cause."""
