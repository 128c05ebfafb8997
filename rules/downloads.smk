"""Everything that needs the network.

A download depends only on what it fetches. So these rules have no script, conda environment or
param for the server, since Snakemake would fetch a file again whenever one of those changed.
"""

from unparser.experiment.download import download_release
from unparser.formats.download import download_pinned
from unparser.nn import pretrained as hub

SERVER = config["download"]["server"]


rule fetch:
    """For a cluster whose compute nodes have no network."""
    input:
        lambda wildcards: everything_remote(),
    localrule: True


rule download:
    """One file of a pinned release, checked by its hash."""
    output:
        f"{RESULTS}/downloads/{{release}}/{{name}}",
    wildcard_constraints:
        release=one_of(RELEASES),
    params:
        content=lambda w: pin_of(w).git_blob_sha1,
    log:
        f"{RESULTS}/logs/download/{{release}}/{{name}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    run:
        fetch_into(output, log, download_pinned, SERVER, pin_of(wildcards))


rule download_own:
    """A UD repository at a tag, once for all the entries that name it."""
    output:
        directory(f"{RESULTS}/downloads/own/{{repository}}@{{tag}}"),
    wildcard_constraints:
        repository="[^@]+",
    log:
        f"{RESULTS}/logs/download_own/{{repository}}@{{tag}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    run:
        fetch_into(output, log, download_release, SERVER, wildcards.repository, wildcards.tag)


rule download_pretrained:
    """A model from Hugging Face."""
    output:
        directory(f"{RESULTS}/pretrained/{{model}}"),
    wildcard_constraints:
        model=rf"{NAME}(/{NAME})?",
    log:
        f"{RESULTS}/logs/download_pretrained/{{model}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=2000,
        runtime=60,
    run:
        fetch_into(output, log, hub.fetch, wildcards.model)
