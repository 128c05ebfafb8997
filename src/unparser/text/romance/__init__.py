"""Mend what parsers get wrong in a language whose grammar table has clitics."""
