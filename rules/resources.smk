"""What each job asks for. Memory and minutes grow with its input, and again with each retry."""

import os

from unparser.experiment.resources import Load

# Under `auto`, a job may take a GPU, so it counts against `--resources gpu=N`. With no such limit
# it declares none, or a cluster would be asked for one.
GPU_LIMIT = workflow.global_resources.get("gpu").value
GPUS = int(config["device"] == "cuda" or (config["device"] == "auto" and bool(GPU_LIMIT)))
# Inside a SLURM job, this variable is already set if the job was given a GPU.
if config["device"] == "auto" and (GPU_LIMIT == 0 or "SLURM_JOB_ID" in os.environ):
    os.environ.setdefault("CUDA_VISIBLE_DEVICES", "")
# Training frees and takes again large arrays at each step. With these, glibc keeps their memory.
MALLOC = "mmap_max=0", f"trim_threshold={2**33}", "hugetlb=1"
os.environ.setdefault("GLIBC_TUNABLES", ":".join(f"glibc.malloc.{setting}" for setting in MALLOC))


def load_of(input):
    return Load.of(input, input.get("vectors") or ())


def memory(*costs):
    return lambda wildcards, input, attempt: round(load_of(input).memory(*costs) * attempt)


def minutes(*costs):
    return lambda wildcards, input, attempt: round(load_of(input).minutes(*costs) * attempt)
