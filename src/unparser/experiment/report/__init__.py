"""One self-contained HTML page with the tables, plots and a sentence browser."""
