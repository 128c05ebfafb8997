"""The steps of the Snakemake workflow. Its scripts are thin adapters over these."""
