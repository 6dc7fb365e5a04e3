"""The bots. They get the table as their seat sees it, and act as a person does."""
