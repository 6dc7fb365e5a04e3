"""The faces of the Fläps cards, for the page, the table and the printed deck."""
