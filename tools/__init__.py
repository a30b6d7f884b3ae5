"""Commands for those who maintain Spades Tutor. They are not part of the installed package."""
