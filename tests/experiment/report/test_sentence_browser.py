"""The report's sentences, used in a real browser as a reader would use them."""

import pytest

SCRIPT = "</script><script>document.title='ran'</script> <!-- <b>bold</b> &amp; {{ 7 }}"
NAME = "<i>$\\mine$</i>"
ARABIC = "BBC تنشر الخبر اليوم."
DOG, SUMMER, HEART = "A dog barks.", "C'est l'été.", "Son cœur bat très fort."
LETTERS, REST = "J'ai deux lettres à écrire.", "Elle a l'air de rester (vraiment) à l'ouest."
#: For each language, a reference with the output of `tree` and of `NAME`.
SENTENCES = {
    "en": [
        (DOG, "barks. dog A", DOG),
        (SCRIPT, SCRIPT.replace("bold", "x"), ""),
        *[("All is well.",) * 3] * 30,
    ],
    "fr": [
        (SUMMER, SUMMER, "Ce est l'été."),
        (HEART, "Son cœur bat fort.", HEART),
        ("Il dort.", "Dort il.", "Il dormit."),
        (LETTERS, "J'ai à deux lettres à.", "J'ai à deux lettres à."),
        (REST, REST, REST),
        *[(f"Page {number}.",) * 3 for number in range(200)],
    ],
    "ar": [(ARABIC, "BBC الخبر اليوم.", ARABIC)],
    "zh": [("我们喜欢猫。",) * 3],
}


@pytest.fixture(scope="module")
def report(write_report):
    return write_report(("tree", NAME), SENTENCES)


def texts(page, selector=".reference"):
    return page.locator(selector).all_text_contents()


def choose(page, **choices):
    for name, value in choices.items():
        if name == "search":
            page.fill("#search", value)
        else:
            page.select_option(f"#{name}", value, timeout=5000)


def test_markup_in_sentences_and_names_stays_text(page):
    assert page.title() != "ran"
    assert page.locator("body b, body i, article script").count() == 0
    assert texts(page)[0] == SCRIPT
    assert texts(page, "article:first-child .form") == SCRIPT.split()
    assert texts(page, "article:first-child .name") == ["reference", "tree", NAME]
    assert NAME in texts(page, "th")


def test_the_worst_come_first_with_their_errors_marked(page):
    assert texts(page)[:3] == [SCRIPT, DOG, "All is well."]
    assert texts(page, "article:first-child mark") == ["<b>x</b>"]
    choose(page, system="tree")
    assert texts(page)[0] == DOG


def test_missing_words_show_without_a_pointer(page):
    choose(page, language="fr", search="bat")
    assert page.locator("article .missing").all_inner_texts() == ["très"]


def test_missing_words_are_those_that_the_output_lacks(page):
    choose(page, language="fr", search="lettres")
    assert texts(page, "article .missing") == ["écrire", "écrire"]


def test_arabic_and_its_tree_run_from_the_right(page):
    page.set_viewport_size({"width": 1280, "height": 844})  # So that the sentence takes one line.
    choose(page, language="ar")
    assert texts(page) == [ARABIC]
    letters = page.locator(".reference").evaluate(
        """({firstChild: text}) => [0, 4, text.length - 1].map((start) => {
          const range = new Range();
          range.setStart(text, start);
          range.setEnd(text, start + 1);
          return range.getBoundingClientRect().x;
        })"""
    )
    words = [word.bounding_box()["x"] for word in page.locator(".form").all()]
    for places in letters, words:
        assert len(set(places)) >= 3
        assert places == sorted(places, reverse=True)
    assert sorted(texts(page, ".relation")) == ["dep", "dep", "dep", "root"]


@pytest.mark.parametrize("language", ["en", "fr"], ids=["the last page", "more to come"])
def test_the_keyboard_goes_on_from_the_first_new_sentence(page, language):
    choose(page, language=language)
    shown = len(texts(page))
    page.press("#more", "Enter")
    page.keyboard.press("Tab")
    assert len(texts(page)) == min(2 * shown, len(SENTENCES[language]))
    assert page.locator("article").nth(shown).locator(":focus").count() == 1


@pytest.mark.parametrize("way", ["back", "link"])
def test_the_view_comes_back(page, way):
    choose(page, language="fr", system=NAME, search="page")
    page.click("#more")
    seen, address = texts(page), page.url
    page.goto("about:blank")
    page.go_back() if way == "back" else page.goto(address)
    controls = [page.input_value(f"#{name}") for name in ("language", "system", "search")]
    assert controls == ["fr", NAME, "page"]
    assert texts(page) == seen and len(seen) == 40


def test_links_within_the_page_keep_the_view_and_back_restores_it(page):
    choose(page, language="fr", wrong=NAME, right="tree")
    page.click("nav >> text=Plots")
    assert texts(page) == [SUMMER]
    choose(page, language="en")
    assert texts(page) == []
    page.go_back()
    page.wait_for_selector("article")
    assert (page.input_value("#language"), texts(page)) == ("fr", [SUMMER])


def test_a_link_from_another_report_opens_at_the_start(page, report):
    page.goto(f"{report.as_uri()}?language=__proto__&system=gone&wrong=gone&shown=-x")
    assert texts(page)[:2] == [SCRIPT, DOG]


def test_search_reads_outputs_and_forgives_typing(page):
    choose(page, language="fr")
    wanted = {
        "dormit": ["Il dort."],
        "bat fort": [HEART],
        "FORT.  ": [HEART],
        "c’est": [SUMMER],
        "l'ete": [SUMMER],
        "e\u0301te\u0301": [SUMMER],
        "coeur\u00a0 bat": [HEART],
        "dórt": [],
        "dort. dort": [],
    }
    found = {}
    for typed in wanted:
        choose(page, search=typed)
        found[typed] = texts(page)
    assert found == wanted


def test_search_finds_whole_words_and_respects_a_typed_accent(page):
    choose(page, language="fr")
    wanted = {
        "est": {SUMMER},
        "à": {LETTERS, REST},
        "a": {LETTERS, REST},
        "à l'air": set(),
        "lettre": set(),
        "(vraiment)": {REST},
        ".*": set(),
        "l'": {SUMMER, REST},
        "1": {SUMMER, "Page 1."},  # The first by its id.
    }
    found = {}
    for typed in wanted:
        choose(page, search=typed)
        found[typed] = set(texts(page))
    assert found == wanted
    choose(page, language="zh", search="喜欢")
    assert texts(page, ".reference .match") == ["喜欢"]


def test_a_match_is_highlighted_as_it_is_written(page):
    choose(page, language="fr", search="coeur")
    assert texts(page, ".match") == ["cœur"] * 3
    choose(page, search="ce est l’ete")
    assert texts(page, ".match") == ["Ce est", "l'été"]
    assert texts(page, "mark .match") == ["Ce est"]
    assert texts(page) == [SUMMER]


def view(page):
    return [page.input_value(f"#{name}") for name in ("language", "wrong", "search")]


def test_back_undoes_one_choice_at_a_time_and_a_typed_word_at_once(page):
    choose(page, language="fr", wrong="tree")
    page.locator("#search").press_sequentially("dort")
    assert texts(page) == ["Il dort."]
    for earlier in (["fr", "tree", ""], ["fr", "", ""], ["en", "", ""]):
        page.go_back()
        assert view(page) == earlier
    assert texts(page)[0] == SCRIPT
    page.go_forward()
    assert view(page) == ["fr", "", ""]


def test_the_filters_can_be_cleared_and_back_restores_them(page):
    assert page.is_disabled("#clear")
    choose(page, language="fr", system=NAME, wrong="tree", right=NAME, search="bat")
    page.click("#clear")
    assert page.url.endswith("?language=fr#browser") and len(texts(page)) == 20
    page.go_back()
    assert (view(page), texts(page)) == (["fr", "tree", "bat"], [HEART])


def test_a_tree_explains_its_own_tags_and_relations(page):
    assert "The head of the sentence." in texts(page, "article:first-child svg title")
    page.click("article:first-child .key summary")
    assert page.locator("article:first-child dt").all_inner_texts() == ["X", "dep", "root"]
    assert texts(page, "#language option") == ["English", "French", "Arabic", "Chinese"]


def test_one_system_wrong_and_another_right(page):
    choose(page, language="fr", wrong="tree")
    assert sorted(texts(page)) == ["Il dort.", LETTERS, HEART]
    choose(page, right=NAME)
    assert texts(page) == [HEART]
    choose(page, wrong=NAME, right="tree")
    assert texts(page) == [SUMMER]
    choose(page, wrong="")
    assert "202 of the test set's 205" in page.inner_text("#count")
