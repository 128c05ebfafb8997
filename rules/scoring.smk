"""From each stage's raw output to text and scores."""


include: "targets.smk"


rule references:
    """Gold lemmas and gold words as text, the unseen tokens, and the scores that need no system."""
    input:
        train=f"{RESULTS}/data/{{language}}/train.aligned.conllu",
        test=f"{RESULTS}/data/{{language}}/test.aligned.conllu",
        text=f"{RESULTS}/data/{{language}}/test.references.txt",
    output:
        lemmas=f"{REFERENCES}/lemmas.txt",
        words=f"{REFERENCES}/words.txt",
        facts=f"{REFERENCES}/facts.json",
    params:
        code=code("references"),
    log:
        f"{RESULTS}/logs/references/{{language}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 10),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/references.py"


rule score:
    """The WO, WO+MR and WO+MR+C text of one run, with its scores."""
    input:
        unpack(stage_outputs),
        **rules.references.output,
        gold=f"{RESULTS}/data/{{language}}/test.aligned.conllu",
        text=f"{RESULTS}/data/{{language}}/test.references.txt",
    output:
        wo=f"{SCORES}/wo.txt",
        wo_mr=f"{SCORES}/wo+mr.txt",
        wo_mr_c=f"{SCORES}/wo+mr+c.txt",
        scores=f"{SCORES}/scores.json",
        statistics=f"{SCORES}/statistics.json",
    wildcard_constraints:
        system=rf"(?!{TEXT_ONLY}/){NAME}",
    params:
        code=code("score"),
    log:
        f"{RESULTS}/logs/score/{{system}}/{{language}}/{{seed}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 40),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/score.py"


rule score_text:
    """The scores of the final text alone: of a submission, or on a test set with no gold trees."""
    input:
        final=final_text,
        text=f"{RESULTS}/data/{{language}}/test.references.txt",
    output:
        wo_mr_c=f"{SCORES}/wo+mr+c.txt",
        scores=f"{SCORES}/scores.json",
        statistics=f"{SCORES}/statistics.json",
    wildcard_constraints:
        system=rf"(?={TEXT_ONLY}/){NAME}",
    params:
        code=code("score_text"),
        content=lambda w: contents(submitted(w.system, w.language)),
    log:
        f"{RESULTS}/logs/score_text/{{system}}/{{language}}/{{seed}}.log",
    threads: 1
    resources:
        mem_mb=memory(1000, 40),
        runtime=minutes(5, 0.5),
        turn=turn,
    conda:
        "../envs/unparser.yaml"
    script:
        "../workflow/scripts/score_text.py"
