"""The text of the house-rule sheet: each game's rules as lines that the options turn on and off."""
