import pytest

from engine.text.catalogue import LANGUAGES, text
from pages.app.shell import PAGES
from tests.support.app import open_app, words
from tests.support.marks import usually
from tests.support.walking import walk


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_opens_in_every_language(page, language):
    app = open_app(page, lang=language)
    assert app.session_state["visit"].t is text(language)
    assert "<h1" in words(app)
    assert not app.warning


@pytest.mark.parametrize("seed", usually(range(2), 0))
def test_a_random_walk_raises_nothing(seed):
    used = walk(200, seed)
    assert {page for page, _ in used} == set(PAGES)
    assert any(kind == "table" for _, kind in used)


@pytest.mark.thorough
def test_a_random_walk_of_a_teacher_and_pupils_raises_nothing(own_folder):
    used = walk(250, 0, in_class=True)
    assert {"classroom", "question", "table"} <= {page for page, _ in used}
