"""One page with everything in it."""


rule report:
    """The tables, plots and a sentence browser, in one HTML file that opens offline."""
    input:
        unpack(report_inputs),
    output:
        report(f"{RESULTS}/report.html", category="Report", labels={"page": "plots and sentences"}),
    params:
        code=code("report", *(f"unparser.experiment.tables.{name}" for name in listed_tables())),
        runs=runs_of("report"),
    log:
        f"{RESULTS}/logs/report.log",
    threads: 1
    resources:
        mem_mb=memory(2000, 10),
        runtime=minutes(10, 0.1),
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/report.py"
