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

# Where jobs are grouped, each takes the one turn. So a group asks for the largest job's memory, one
# core and at most one GPU, and not for enough to run all its jobs at once.
workflow.register_resource("turn", 1)


resource_scopes:
    turn="local",


def turn(wildcards):
    """A function, since Snakemake reads the Snakefile before it knows the groups."""
    return int(bool(workflow.group_settings.overwrite_groups))


def gpus(has_network):
    return lambda wildcards: GPUS and int(has_network(wildcards))


def stand_ins(file, wildcards):
    """A file that an earlier job of the group has yet to write counts as its split's treebank."""
    derived = tuple(f"{RESULTS}/{name}/" for name in ("data", "outputs", "realised", "models"))
    if not file.startswith(derived) or "language" not in wildcards.keys() or os.path.exists(file):
        return [file]
    language, split = wildcards.language, Path(file).name.partition(".")[0]
    files = treebank(language, split if split in SPLITS else "test") or own_test_set(wildcards)
    # In a dry run these may be missing too. Snakemake excuses that only for a job's own input.
    return files if all(map(os.path.exists, files)) else [file]


def load_of(wildcards, input):
    files = [found for file in input for found in stand_ins(file, wildcards)]
    return Load.of(files, input.get("vectors") or ())


def memory(*costs):
    return lambda w, input, attempt: round(load_of(w, input).memory(*costs) * attempt)


def minutes(*costs):
    return lambda w, input, attempt: round(load_of(w, input).minutes(*costs) * attempt)
