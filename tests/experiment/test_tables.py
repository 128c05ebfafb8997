from collections import defaultdict
from importlib import import_module

import pandas as pd
import pytest

from unparser.evaluation.bootstrap import statistics
from unparser.evaluation.official import bleu
from unparser.experiment.tables.grid import Grid
from unparser.experiment.tables.markup import latex, markdown
from unparser.experiment.tables.published import published
from unparser.experiment.tables.runs import read_runs
from unparser.experiment.tables.tidy import read_csv, write_csv
from unparser.formats.files import write_json
from unparser.store.registry import SYSTEMS

LANGUAGES = ["ar", "cs", "en", "es", "fi", "fr", "it", "nl", "pt", "ru"]
REFERENCES = ["a b c d e f"] * 30
SCORES = """bleu nist dist sacrebleu chrf exact wo wo_tokenised wo_mr wo_mr_text mr_accuracy
    mr_unseen complete dropping repeating inventing uncontracted copy_accuracy copy_unseen
    unseen_share contractions"""


@pytest.fixture
def table(tmp_path):
    """Build a table from runs that each are a system, a language and their telling scores."""

    def build(name, *described, **options):
        runs, files, seeds = [], defaultdict(list), defaultdict(int)
        for number, (system, language, scores) in enumerate(described):
            seeds[system, language] += 1
            runs.append((system, language, seeds[system, language], system == "tree+lm"))
            paths = {
                key: tmp_path / f"{number}.{key}" for key in ("scores", "statistics", "classes")
            }
            write_json(paths["scores"], dict.fromkeys(SCORES.split(), 1.0) | scores)
            rows = statistics(scores.get("outputs", REFERENCES), REFERENCES)
            write_json(paths["statistics"], {"wo": rows, "bleu": rows})
            paths["classes"].write_text("official\n" if language in LANGUAGES else "substitute\n")
            for key, path in paths.items():
                files[key].append(path)
        module, csv = import_module(f"unparser.experiment.tables.{name}"), tmp_path / f"{name}.csv"
        write_csv(module.build(read_runs(runs, files), **options), csv)
        frame = read_csv(csv)
        cells = frame.set_index(["system", "language", "metric"]).to_dict("index")
        return csv.read_text().splitlines(), cells, markdown(module.layout(frame))

    return build


def wrong_in(count):
    outputs = ["f e d c b a"] * count + REFERENCES[count:]
    return {"outputs": outputs, "wo": bleu(outputs, REFERENCES), "bleu": bleu(outputs, REFERENCES)}


def test_table5_has_means_deviations_and_published_rows(table):
    lines, _, text = table("table5", *(("delex", "en", {"bleu": b}) for b in (50, 52, 54)))
    assert lines[0] == "system,language,metric,mean,sd,seeds,data,published"
    assert "delex,en,bleu,52.0,2.0,3,official,53.3" in lines
    assert "delex,en,chrf,1.0,0.0,3,official," in lines
    assert {"SR'18,en,bleu,,,,official,55.29", "OSU,en,nist,,,,official,12.0"} <= set(lines)
    assert "| delex | 52.00±2.00 |\n|  | Shimorina and Gardent, published | 53.30 |" in text


def test_one_seed_has_no_deviation_and_outside_data_is_marked(table):
    runs = (
        ("tree", "en", {"bleu": 70}),
        ("tree", "fr", {"bleu": 60}),
        ("tree+lm", "en", {"bleu": 75}),
    )
    lines, _, text = table("table5", *runs)
    assert "tree,en,bleu,70.0,,1,official," in lines
    assert "tree+lm,en,bleu,75.0,,1,official + outside data," in lines
    assert "| tree | 70.00 | 60.00 |\n|  | tree+lm | 75.00† |  |" in text


@pytest.mark.parametrize("name", ["table3", "table4", "table5"])
@pytest.mark.parametrize(("system", "language"), [("NA", "nan"), ("007", "1.50")])
def test_any_system_and_language_is_tabled_under_its_own_name(table, name, system, language):
    _, cells, text = table(name, (system, language, {"mr_unseen": None, "copy_unseen": None}))
    assert {key[:2] for key in cells} - {("gold", language)} == {(system, language)}
    assert all(pd.isna(cell["published"]) for cell in cells.values())
    assert f"| {system} |" in text
    assert "cannot be compared" in text


def test_table1_tests_the_difference_in_each_language(table):
    worse, better = wrong_in(20), wrong_in(2)
    runs = [("lexical", "es", worse), ("delex", "es", better)]
    _, cells, text = table("table1", *runs, ("lexical", "fi", better), ("delex", "fi", better))
    spanish, finnish = (cells["delex - lexical", x, "wo"] for x in ("es", "fi"))
    assert spanish["mean"] == pytest.approx(better["wo"] - worse["wo"], abs=1e-4)
    assert spanish["published"] == 5.83
    assert spanish["low"] < spanish["mean"] < spanish["high"]
    assert (finnish["mean"], finnish["p"]) == (0, 1)
    assert "| p | 0.001 | 1.000 |" in text


def test_pretrained_compares_final_scores(table):
    _, cells, _ = table("pretrained", ("tree", "en", wrong_in(20)), ("tree+lm", "en", wrong_in(2)))
    gain = cells["tree+lm - tree", "en", "bleu"]
    assert gain["low"] > 0
    assert gain["data"] == "official + outside data"


def test_table2_subtracts_wo_from_bl_and_marks_absent_relations(table):
    def placed(exact):
        counts = {"pairs": 10, "exact": exact, "approximate": 9}
        return {"placement": {"nsubj": counts, "all": counts}}

    _, cells, text = table("table2", ("lexical", "ru", placed(5)), ("delex", "ru", placed(8)))
    assert cells["lexical - delex", "ru", "nsubj_exact"]["mean"] == -0.3
    assert pd.isna(cells["delex", "ru", "det_exact"]["mean"])
    assert "| WO (delex) | NA | NA | 0.80 | 0.90 | NA |" in text


def test_directions_give_the_share_of_head_final_pairs_and_the_score_on_each_side(table):
    def counts(pairs, exact):
        return {"obj": {"pairs": pairs, "exact": exact, "approximate": exact}}

    sides = {"head_final": counts(4, 1), "head_initial": counts(6, 3)}
    _, _, text = table(
        "directions", ("delex", "nl", {"placement": counts(10, 4), "directions": sides})
    )
    rows = "obj | HF in the test set, % | 40.0", "Shimorina and Gardent, published | 46.9"
    assert " |\n|  | ".join([*rows, "delex, HF | 0.25", "delex, HI | 0.50"]) in text
    assert "| det | HF in the test set, % | NA |" in text


def test_unito_counts_contractions_once_for_all_seeds(table):
    _, _, text = table("unito", *[("unito", "fr", {"contractions": 11})] * 2)
    assert "| in training | 11 |\n|  | Basile and Mazzei, published | 9 |" in text


def test_table3_gives_the_cost_of_inflection(table):
    _, cells, _ = table("table3", ("delex", "en", {"wo": 60, "wo_mr": 55}))
    assert cells["delex", "en", "mr_delta"]["mean"] == -5
    assert cells["delex", "en", "mr_delta"]["published"] == -4.8


def test_table4_has_the_papers_rows_in_turn(table):
    shared = {"uncontracted": 66, "wo_mr": 50, "wo_mr_text": 34}
    runs = ("delex", "pt", shared | {"bleu": 46}), ("delex+s2s", "pt", shared | {"bleu": 44})
    _, cells, text = table("table4", *runs)
    assert [(key[0], cell["mean"], cell["published"]) for key, cell in cells.items()] == [
        ("gold", 66, 66.3),
        ("delex", 50, 50.7),
        ("delex", 34, 34.0),
        ("delex", -16, -16.7),
        ("delex", 46, 46.13),
        ("delex+s2s", 44, 44.57),
    ]
    assert r"|  | WO+MR+C\_s2s (S⁺ᶜ) | 44.00 |" in text


def test_unito_covers_languages_that_its_paper_does_not(table):
    _, _, text = table("unito", ("unito", "it", {"bleu": 30}), ("unito", "fi", {"bleu": 20}))
    assert (
        "| BLEU | unito | 30.00 | 20.00 |\n|  | Basile and Mazzei, published | 24.61 |  |" in text
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_published_differences_agree_with_published_scores(language):
    """A check on the transcription."""
    wo, mr, text = (published("delex", language, m) for m in ("wo", "wo_mr", "wo_mr_text"))
    gain = wo - published("lexical", language, "wo")
    assert published("delex - lexical", language, "wo") == pytest.approx(gain)
    assert published("delex", language, "mr_delta") == pytest.approx(mr - wo)
    assert published("delex", language, "text_delta") == pytest.approx(text - mr)
    assert published("delex", language, "bleu") == (published("delex", language, "wo_mr_c") or text)


def test_names_stay_text_in_markdown_and_latex():
    grid = Grid("T", ["", "", "fr_gsd"], [[["<b>|*x*", "[1]\\input{y} 5% & $z--", "1±2"]]], [])
    assert r"| \<b\>\|\*x\* | \[1\]\\input{y} 5% \& \$z-- | 1±2 |" in markdown(grid)
    assert r" &  & fr\_gsd \\" in latex(grid)
    assert r"& {[}1{]}\textbackslash{}input\{y\} 5\% \& \$z-{}- & 1$\pm$2 \\" in latex(grid)


def test_latex_makes_no_dashes_or_quotation_marks_of_a_name():
    grid = Grid("T", ["", "", "x"], [[["a---b", "''c\" !`", "1"]]], [])
    assert r"a-{}-{}-b & '{}'c\texttt{\char34} !\textasciigrave{} & 1" in latex(grid)


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", "'=x", "'x"])
def test_a_name_is_no_formula_and_reads_back_as_it_was(table, name):
    lines, cells, _ = table("table5", (name, name, {}))
    assert {key[:2] for key in cells} == {(name, name)}
    assert all(cell.startswith("'") for line in lines[1:] for cell in line.split(",")[:2])


def test_the_table_that_the_demo_prints_reads_well_as_plain_text(table):
    _, _, text = table("table5", *((system, "en", {}) for system in SYSTEMS))
    assert "\\" not in text
    assert all(f"\n- {term}: " in text for term in (*SYSTEMS, "DIST", "OSU", "official"))


def test_a_system_named_like_another_does_not_get_its_description(table):
    _, _, text = table("table5", ("my.tree", "en", {}))
    assert "- tree:" not in text


def test_table4_gives_the_gain_that_the_paper_reports(table):
    shared = {"wo_mr": 50, "wo_mr_text": 34}
    runs = ("delex", "pt", shared | {"bleu": 46}), ("delex+s2s", "pt", shared | {"bleu": 44})
    _, _, text = table("table4", *runs)
    assert "reg − WO+MR (S⁺ᶜ) | +12.00 |\n|  | Shimorina and Gardent, published | +12.13 |" in text
    assert "s2s − WO+MR (S⁺ᶜ) | +10.00 |" in text


def test_a_submission_is_compared_with_every_seed_in_the_languages_that_it_has(table):
    ours = [("tree", language, wrong_in(n)) for language in ("en", "fr") for n in (10, 12, 14)]
    others = ("theirs", "en", wrong_in(0)), *(("delex", "fr", wrong_in(n)) for n in (10, 12, 14))
    pairs = [["theirs", "tree"], ["tree", "delex"]]
    _, cells, text = table("comparisons", *ours, *others, pairs=pairs)
    behind, level = (
        cells.pop(("tree - theirs", "en", "bleu")),
        cells.pop(("delex - tree", "fr", "bleu")),
    )
    mean = sum(scores["bleu"] for *_, scores in ours[:3]) / 3
    assert behind["mean"] == pytest.approx(mean - 100, abs=1e-4) and behind["seeds"] == 3
    assert behind["low"] < behind["mean"] < behind["high"] < 0 and behind["p"] < 0.01
    assert (level["mean"], level["p"], cells) == (0, 1, {}) and "\\[, " not in text


def test_a_submission_under_a_published_name_has_one_row(table):
    lines, _, _ = table("table5", ("OSU", "en", {"bleu": 60}))
    [row] = [line for line in lines if line.startswith("OSU,en,bleu")]
    assert row == f"OSU,en,bleu,60.0,,1,official,{published('OSU', 'en', 'bleu')}"
