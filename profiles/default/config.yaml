# Snakemake reads this on every run. With hundreds of short jobs, its default scheduler and its
# once-a-second rate check take a good share of a core.
scheduler: greedy
max-jobs-per-timespan: 400/4s
