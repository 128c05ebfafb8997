"""Documents as people write them, with spaCy's own English pipeline."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy_docs import PIPELINE, needs_pipeline
from support import PROJECT, run

pytestmark = needs_pipeline
PAST, PASSIVE, FUTURE = {"Tense": "Past"}, {"Voice": "Pass"}, {"Tense": "Fut"}


def sides(frame):
    """In a frame, `⟨old→new⟩` marks what changes."""
    return [re.sub("⟨(.*?)→(.*?)⟩", rf"\{side}", frame, flags=re.DOTALL) for side in (1, 2)]


@pytest.fixture(scope="module")
def nlp():
    return pytest.importorskip("spacy").load(PIPELINE, exclude=["ner"])


IN_THE_PAST = [
    "It ⟨works→worked⟩.\n\n```python\nif x is None:\n\n    The cat is here.\n```\nIt ⟨ends→ended⟩.",
    "$$\nThe cat is here.\n$$",
    "~~~\nThe cat is here.\n",
    "It ⟨works→worked⟩:\n\n    if x is None:\n\n\tThe cat is here.\n",
    "- It ⟨works→worked⟩.\n\n  ```\n  x is None\n  ```\n\n      y is None\n- It ⟨ends→ended⟩.",
    "> It ⟨works→worked⟩.\n> ```\n> x is None\n> ```\n",
    "It ⟨prints→printed⟩ ``the `cat` is here " + "and it is happy " * 9 + "``.",
    "It ⟨prints→printed⟩ `the cat\nis here`.",
    "---\ntitle: The cat is here\n\nnote: It works\n---\nIt ⟨works→worked⟩.",
    "+++\r\ntitle = 'It works'\r\n+++\r\nIt ⟨works→worked⟩.\r\n",
    "<pre><code>result is None</code></pre>",
    "<div>\n<pre>\nx is None\n\nThe cat is here.\n</pre>\n</div>\n\nIt ⟨works→worked⟩.",
    "<script>if (a < b) { it is here }</script><style>it is</style><p>It ⟨works→worked⟩.</p>",
    '<p title="a > b. It is here">It ⟨works→worked⟩. <img alt="It is a cat"></p>',
    "<!-- It is\n\nhere. -->\nIt ⟨works→worked⟩. <!-- It is here. -->",
    "<!DOCTYPE html>\n<body>\n\n    <p>The cat\n      ⟨is→was⟩ here</p>\n</body>\n",
    "It ⟨needs→needed⟩ <code>x is None</code> and <kbd>it is</kbd>.",
    '[It ⟨works→worked⟩](a.md "It is here"). ![It is a cat](c.png)\n\n[it is]: b.md "It is here"',
    "[It ⟨works→worked⟩][it is]. See [it is] and [it is][].",
    "<ul><li>The dog ⟨barks→barked⟩</li><li>The cat ⟨sleeps→slept⟩</li></ul>",
    "<tr><td>it ⟨works→worked⟩</td><td>it ⟨fails→failed⟩</td></tr>",
    "| a | b |\n|:--|--:|\n| it ⟨works→worked⟩ | `a \\| b` ⟨is→was⟩ here |\n",
    "it ⟨works→worked⟩<br>it ⟨fails→failed⟩\tit ⟨ends→ended⟩\n\nit ⟨starts→started⟩",
    "# It ⟨works→worked⟩\nIt ⟨fails→failed⟩\n===\n1. It ⟨ends→ended⟩\n2. [x] It ⟨starts→started⟩",
    'He ⟨has→had⟩ a 27" screen. It ⟨works→worked⟩.',
    "She ⟨is→was⟩ 5'10\" tall. He ⟨has→had⟩ a 12” pizza. It ⟨helps→helped⟩.",
    '"It is 5," he ⟨says→said⟩. "It is a 27" screen. It works." She ⟨nods→nodded⟩.',
    "It ⟨is→was⟩ cold.[1][2] It ⟨rains→rained⟩.[^a]",
    "It ⟨ends→ended⟩.<sup>3</sup> It ⟨helps→helped⟩.²",
    "AT&amp;T ⟨does→did⟩n&rsquo;t sell snake_case\\_names.",
    "%d files ⟨are→were⟩ missing, and 100% of {n} users ⟨know→knew⟩ it.",
    # Wrapped sentences, and sentences that have a line each.
    "The dog that lives next\ndoor ⟨barks→barked⟩ and\r\n⟨runs→ran⟩ away.\n",
    "> The woman who knows\n> Mary ⟨is→was⟩ here.",
    '"A storm is coming.\nWe need oil," he ⟨says→said⟩.',
    "the dog ⟨barks→barked⟩\nthe cat ⟨sleeps→slept⟩\nwe ⟨run→ran⟩\n",
    "The dog ⟨barks→barked⟩\nThe cat ⟨sleeps→slept⟩\nMary ⟨runs→ran⟩\nI ⟨agree→agreed⟩\n",
    "It ⟨works→worked⟩.\nThe bird ⟨is→was⟩ happy\nthe fish ⟨is→was⟩ sad.",
    "She ⟨likes→liked⟩ this\nWe ⟨agree→agreed⟩.",
    '"It ⟨is→was⟩ late\nWe ⟨agree→agreed⟩.\n',
]
IN_THE_PASSIVE = [
    ("7\tThe dog chased the cat.\tpos", "7\tThe cat was chased by the dog.\tpos"),
    ("| Ann | likes tea | We saw it |", "| Ann | likes tea | It was seen by us |"),
    ("The dog chased the cat.[1]", "The cat was chased by the dog.[1]"),
    ("The dog[^a] chased the cat [2].", "The cat [2] was chased by the dog[^a]."),
    ("The user opens {file}.", "{file} is opened by the user."),
    ("%s invites %s.", "%s is invited by %s."),
    ("%(a)s invites {{ user.name }}.", "{{ user.name }} is invited by %(a)s."),
    ("{name} owns <%= file %>.", "<%= file %> is owned by {name}."),
    ("{name}'s dog saw the cat.3", "The cat was seen by {name}'s dog.3"),
    ("@ann invites <0>@bob</0>.", "<0>@bob</0> is invited by @ann."),
    ("The dog chased the cat 🐈.", "The cat 🐈 was chased by the dog."),
    ("${who} deleted <file>.", "<file> was deleted by ${who}."),
    ("The script calls `os.exit()`.", "`os.exit()` is called by the script."),
    ('He bought a 27" screen.', 'A 27" screen was bought by him.'),
    ("The dog chased\nthe cat.\n", "The cat was chased\nby the dog.\n"),
    ("- The dog\n  chased the cat", "- The cat was\n  chased by the dog"),
    ("The <b>big</b> dog chased *the cat*.", "*The cat* was chased by the <b>big</b> dog."),
    ("**The dog chased the cat.**", "**The cat was chased by the dog.**"),
]


@pytest.mark.parametrize("frame", IN_THE_PAST)
def test_only_prose_is_edited(english, frame):
    text, expected = sides(frame)
    assert str(english.rewrite(text, parser=PIPELINE, **PAST)) == expected


@pytest.mark.parametrize(("text", "expected"), IN_THE_PASSIVE)
def test_words_move_with_their_marks_and_within_their_sentence(english, text, expected):
    assert str(english.rewrite(text, parser=PIPELINE, **PASSIVE)) == expected


@pytest.mark.parametrize("name", ["{{ item }}", "{item}", "%s", "$item", "`item`", "[ITEM]"])
def test_a_placeholder_never_changes(english, nlp, name):
    text = f"The {name} is here."
    for source in (text, nlp(text)):
        result = english.rewrite(source, {"deprel": "nsubj"}, parser=PIPELINE, Number="Plur")
        assert name in str(result)
        assert (str(result), result.status) != (text, "changed")


def test_a_doc_gets_the_care_of_a_string(english, nlp):
    text, expected = sides("It ⟨works→worked⟩.\n\n```\nThe cat is here.\n```\n\nIt ⟨ends→ended⟩.")
    assert str(english.rewrite(nlp(text), **PAST)) == expected
    assert english.rewrite(nlp("It ends.[1]"), **PAST).status == "flagged"


def test_an_indented_paragraph_is_prose_in_a_text_file(write):
    text, expected = sides("Title\n\n    The cat ⟨is→was⟩ here.\n\n    if x is None:\n")
    options = "--parser", PIPELINE, "--set=Tense=Past"
    assert run("rewrite", write(text, "a.txt"), *options).stdout == expected
    assert run("rewrite", write(text, "a.md"), *options).stdout == text
    assert run("rewrite", write(text, "a.md"), *options, "--markup=text").stdout == expected


def test_a_long_file_is_cut_only_between_blocks(write, monkeypatch):
    monkeypatch.setattr("unparser.cli.sections.BATCH_CHARACTERS", 10)
    blocks = [frame for frame in IN_THE_PAST if re.search("```|<pre>|<!--|next\n|storm", frame)]
    text, expected = sides("\n\n---\n".join(blocks))
    result = run("rewrite", write(text, "a.md"), "--parser", PIPELINE, "--set=Tense=Past")
    assert result.stdout_bytes.decode() == expected


def test_every_format_gives_every_sentence_and_the_counts_agree(write):
    text = 'The dog chased\nthe cat. "We saw it. We left." He *sold the* car.\n\n```\nx\n```\nHi!\n'
    command = "rewrite", write(text), "--parser", PIPELINE, "--set=Voice=Pass"
    trees, lines = run(*command, "--format=conllu"), run(*command, "--format=jsonl")
    records = list(map(json.loads, lines.stdout.splitlines()))
    statuses = ["changed", "not applicable", "not applicable", "flagged", "not applicable"]
    assert re.findall("# status = (.*)", trees.stdout) == statuses
    assert [s["status"] for record in records for s in record["sentences"]] == statuses
    for result in (trees, lines):
        assert result.stderr.endswith("1 changed, 3 not applicable, 1 flagged\n")
    assert [record["line"] for record in records] == [1, 2, 3, 4, 5, 6, 7]
    assert [record["result"] for record in records] == run(*command).stdout.splitlines()
    for record in records:
        for c in record["changes"]:
            assert record["original"][c["start"] : c["end"]] == (c["previous"] or "")
            assert record["result"][c["new_start"] : c["new_end"]] == (c["form"] or "")


@pytest.mark.parametrize(
    "edit", [PAST, PASSIVE, {"Polarity": "Neg"}, {"ClauseType": "Int"}], ids=str
)
def test_changes_carry_spans_over(english, edit):
    text = "😀 Ann  **doesn't** feed the cat. <p>Tom owns a big dog.</p>"
    result = english.rewrite(text, parser=PIPELINE, **edit)
    old, new = list(text), list(str(result))
    assert result.changes
    for change in result.changes:
        assert text[change.start : change.end] == (change.previous or "")
        assert str(result)[change.new_start : change.new_end] == (change.form or "")
        old[change.start : change.end] = " " * (change.end - change.start)
        new[change.new_start : change.new_end] = " " * (change.new_end - change.new_start)
    assert re.findall(r"\w+", "".join(old).lower()) == re.findall(r"\w+", "".join(new).lower())


def markdown_skeleton(text):
    """All but the prose, as a parser that knows nothing of the edit reads it."""
    from markdown_it import MarkdownIt

    found, references = [re.findall(r"\r\n|\r|\n", text)], {}
    for block in MarkdownIt("commonmark").enable("table").parse(text, references):
        found.append((block.type, block.map, block.content if block.type != "inline" else ""))
        inside = [t for t in block.children or () if t.type != "text"]
        found.append(
            Counter((t.type, t.content, t.attrGet("href"), t.attrGet("src")) for t in inside)
        )
    return found, references, re.findall(r"(?m)^[-:| ]+$", text)


@pytest.mark.parametrize("page", ["README.md", "docs/rewrite.md"])
def test_the_docs_in_the_future_differ_only_in_prose(page):
    text = (PROJECT / page).read_text("utf-8")
    result = run("rewrite", PROJECT / page, "--parser", PIPELINE, "--set=Tense=Fut").stdout
    assert result.count("will ") > text.count("will ") + 10
    assert markdown_skeleton(result) == markdown_skeleton(text)


CODE = st.sampled_from(["x is None", "The cat is here.", "it works | it is"])
NOUNS = st.sampled_from(["the cat", "*the cat*", "[the cat](is.md 'it is')", "`it is`", "{it}"])
PROSE = st.builds("The dog{}sees {}.".format, st.sampled_from(" \n"), NOUNS)
BLOCKS = st.one_of(
    PROSE,
    PROSE.map(lambda text: "> " + text.replace("\n", "\n> ")),
    PROSE.map(lambda text: "1. " + text.replace("\n", "\n   ")),
    NOUNS.map("| a | b |\n|---|:-:|\n| We see {} | `it is` |".format),
    *(CODE.map(f.format) for f in ("```\n{}\n\n```", "***\n\n    {}", "<pre>\n\n{}</pre>")),
    CODE.map('[it is]: is.md "{}"'.format),
)
EDITS = st.sampled_from([FUTURE, PASSIVE, {"ClauseType": "Int"}])


@settings(max_examples=40)
@given(st.lists(BLOCKS, min_size=1, max_size=5), st.sampled_from(["\n", "\r\n"]), EDITS)
def test_generated_markdown_differs_only_in_prose(english, blocks, end, edit):
    text = ("\n\n".join(blocks) + "\n").replace("\n", end)
    result = english.rewrite(text, parser=PIPELINE, **edit)
    assert markdown_skeleton(str(result)) == markdown_skeleton(text)
    assert [s.status for s in result.sentences].count("changed") == len(
        re.findall(r"\bsees?\b", text)
    )


class HtmlSkeleton(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.found = [text.count("\n")]
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.found.append(self.get_starttag_text())
        self.code = tag in ("pre", "code", "script", "style")

    def handle_endtag(self, tag):
        self.found.append(tag)
        self.code = False

    def handle_comment(self, data):
        self.found.append(data)

    def handle_data(self, data):
        self.found += [data] * getattr(self, "code", False)


LEAVES = st.one_of(
    st.sampled_from(
        ["the cat", "<i>the cat</i>", "<a href='it is'>Ann</a>", "<code>it is</code>"]
    ).map("<p>The dog sees\n  {}</p>".format),
    *(CODE.map(f"<{tag}>\n\n{{}}</{tag}>".format) for tag in ("pre", "script", "style")),
    *(CODE.map(f.format) for f in ("<!-- {} -->", '<img alt="> {}">')),
)
ELEMENTS = st.recursive(
    LEAVES,
    lambda inner: st.builds(
        lambda tag, parts, gap: f"<{tag}>{gap.join(parts)}</{tag}>",
        st.sampled_from(["div", "li", "td"]),
        st.lists(inner, min_size=1, max_size=3),
        st.sampled_from(["", "\n", "\n\n    "]),
    ),
    max_leaves=5,
)


@settings(max_examples=40)
@given(ELEMENTS, EDITS)
def test_generated_html_differs_only_in_prose(english, body, edit):
    text = f"<html><body>{body}</body></html>"
    result = english.rewrite(text, parser=PIPELINE, **edit)
    assert HtmlSkeleton(str(result)).found == HtmlSkeleton(text).found
    assert [s.status for s in result.sentences].count("changed") == text.count("sees")


@pytest.mark.parametrize("loaded", [False, True], ids=["name", "pipeline"])
def test_eight_threads_give_the_results_of_one(english, nlp, loaded):
    def rewritten(number):
        text = f"The wug{number}x sees blick{number}y. It works."
        result = english.rewrite(text, parser=nlp if loaded else PIPELINE, **PAST)
        return str(result), result.to_conllu()

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(rewritten, range(48)))
    assert together == list(map(rewritten, range(48)))
    assert together[7][0] == "The wug7x saw blick7y. It worked."


def test_the_callers_memory_zone_is_left_open(english, nlp):
    with nlp.memory_zone():
        own = nlp("Florbs are here.")
        assert str(english.rewrite("Grelks are here.", parser=nlp, **PAST)) == "Grelks were here."
        assert nlp.vocab.in_memory_zone
        assert own[0].text == "Florbs"
