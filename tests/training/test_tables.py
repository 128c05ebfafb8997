import pytest
from support import QUICK, SAMPLES

import unparser
from unparser import Phrase as P


@pytest.mark.slow
def test_a_model_gets_its_languages_tables_and_keeps_them_once_edited(tmp_path):
    folder = unparser.train(SAMPLES / "en/test.conllu", tmp_path / "m", settings=QUICK)
    hour = P("hour", "NOUN", Number="Sing", det=P("a", "DET")).pin("a", "hour")
    assert str(unparser.load(folder)(hour)).lower() == "an hour"
    table = folder / "sounds.toml"
    table.write_text(edited := table.read_text("utf-8") + "\n# mine\n", "utf-8")
    unparser.train(SAMPLES / "en/test.conllu", folder, settings=QUICK)
    assert table.read_text("utf-8") == edited
    assert str(unparser.load(folder)(hour)).lower() == "an hour"
