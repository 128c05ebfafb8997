# Snakemake reads this on every run. With hundreds of short jobs, its default scheduler and its
# once-a-second rate check take a good share of a core.
scheduler: greedy
max-jobs-per-timespan: 400/4s
# Downloads run in Snakemake's own process, where each would otherwise start a new one.
force-use-threads: true
# A touched input reruns nothing if its content is the same. Snakemake looks only up to 1 MB.
max-checksum-file-size: 20GB
# Each job's params hold a digest of its code. The two triggers left out would rerun everything on
# another machine: for the dates of a fresh clone's scripts, and for running with or without conda.
rerun-triggers: [mtime, params, input]
