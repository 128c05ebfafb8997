"""The tables of both papers, as tidy CSV and in the papers' shape."""

from unparser.experiment.digests import Digest, digests


rule tabulate:
    """One table as CSV, Markdown and LaTeX."""
    input:
        unpack(table_inputs),
    output:
        csv=table_output("csv"),
        markdown=table_output("md"),
        latex=table_output("tex"),
    wildcard_constraints:
        table=one_of(TABLES),
    params:
        code=lambda w: code("table", f"unparser.experiment.tables.{w.table}"),
        runs=lambda w: runs_of(w.table),
        options=lambda w: {"pairs": config["compare"]} if w.table == "comparisons" else {},
    log:
        f"{RESULTS}/logs/tabulate/{{table}}.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(1500, 10),
        runtime=minutes(10, 0.1),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/table.py"


rule digests:
    """What code and settings made the scores, for benchmarks/stale.py."""
    input:
        for_each_run(f"{SCORES}/scores.json"),
    output:
        f"{RESULTS}/digests.csv",
    params:
        code=code("digests"),
        rows=lambda w: [Digest._fields, *map(tuple, digests(PLAN, PROJECT / "workflow/scripts"))],
    log:
        f"{RESULTS}/logs/digests.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=500,
        runtime=5,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/digests.py"


rule tables:
    """Every table that the systems in the config allow."""
    input:
        table_files(*listed_tables()),
    localrule: True


rule table1:
    """Word ordering with and without delexicalisation."""
    input:
        table_files("table1"),
    localrule: True


rule table2:
    """The placement of dependents, by relation."""
    input:
        table_files("table2"),
    localrule: True


rule directions:
    """The placement of dependents, by their side of the head."""
    input:
        table_files("directions"),
    localrule: True


rule table3:
    """Morphological realisation."""
    input:
        table_files("table3"),
    localrule: True


rule table4:
    """Contraction generation."""
    input:
        table_files("table4"),
    localrule: True


rule table5:
    """Whole systems."""
    input:
        table_files("table5"),
    localrule: True


rule unito:
    """Basile & Mazzei's scores beside ours."""
    input:
        table_files("unito"),
    localrule: True


rule comparisons:
    """The pairs of systems under `compare`."""
    input:
        table_files("comparisons"),
    localrule: True
