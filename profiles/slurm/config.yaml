# snakemake --profile profiles/slurm. Each rule sets its own threads, memory, run time and GPUs.
executor: slurm
jobs: 100
# Memory and run time grow with each attempt, and training resumes from its last epoch.
retries: 2
rerun-incomplete: true
keep-going: true
latency-wait: 60

# Short jobs go to SLURM together, and run in turn: those that prepare a language, and those that
# decode and score one of its seeds.
groups:
  scramble: &prepare prepare-{language}
  align: *prepare
  pairs: *prepare
  vectors: *prepare
  references: *prepare
  order: &decode decode-{language}-{seed}
  decode: *decode
  assemble: *decode
  realise: *decode
  rerank: *decode
  score: *decode
  score_text: *decode
# Even those of a group that share no file.
group-components:
  prepare-{language}: 100
  decode-{language}-{seed}: 100

# Your cluster's names go here. Without them, SLURM's defaults apply.
default-resources:
  # slurm_partition: main
  # slurm_account: my-project
  mem_mb: 2000
  runtime: 30
