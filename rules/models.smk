"""Model folders that `unparser realise -m` opens."""


rule assemble:
    """A system's components in one folder, with its dev scores."""
    input:
        unpack(model_parts),
        train=f"{RESULTS}/data/{{language}}/train.aligned.conllu",
        dev=f"{RESULTS}/data/{{language}}/dev.aligned.conllu",
    output:
        directory(f"{RESULTS}/models/{{system}}/{{language}}/{{seed}}"),
    params:
        code=lambda w: model_code("assemble", w.system, w.language),
        tables=lambda w: table_contents(w.language) if PLAN.runs_whole(w.system) else {},
        targets=lambda w: targets(w.system, w.language),
        xpos=uses_xpos,
        network=model_has_network,
    log:
        f"{RESULTS}/logs/assemble/{{system}}/{{language}}/{{seed}}.log",
    threads: 1
    resources:
        mem_mb=memory(2500, 20),
        runtime=minutes(5, 1),
        gpu=gpus(model_has_network),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/assemble.py"
