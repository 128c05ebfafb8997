# snakemake --profile profiles/slurm. Each rule sets its own threads, memory, run time and GPUs.
executor: slurm
jobs: 100
# Memory and run time grow with each attempt, and training resumes from its last epoch.
retries: 2
rerun-incomplete: true
keep-going: true
latency-wait: 60

# Your cluster's names go here. Without them, SLURM's defaults apply.
default-resources:
  # slurm_partition: main
  # slurm_account: my-project
  mem_mb: 2000
  runtime: 30
