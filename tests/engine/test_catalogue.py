from string import Formatter

import pytest

from engine.cards import FRENCH, NUMBERS, SUIT
from engine.text.catalogue import DEFAULT_LANGUAGE, FOLDER, LANGUAGES, entries, phrase, text
from engine.text.grammar import Fact

PARTS = sorted({path.stem for path in FOLDER.glob("*/*.toml")})


def placeholders(language, part):
    return {
        key: {name for template in forms.values() for _, name, _, _ in Formatter().parse(template) if name}
        for key, forms in entries(language, part).items()
    }


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE])
def test_catalogues_have_the_same_keys_and_placeholders(language, part):
    assert placeholders(language, part) == placeholders(DEFAULT_LANGUAGE, part)


def test_plurals_numbers_and_lists_follow_the_language():
    haul = (phrase("story.points", n=-4.5, sign=""), phrase("story.sticks", n=1), phrase("story.heads", n=2))
    assert text("en").fact(haul) == "−4.5 points, 1 stick, and 2 match heads"
    assert text("hu").fact(haul) == "−4,5 pont, 1 fej nélküli gyufa és 2 fejes gyufa"


@pytest.mark.parametrize(
    "said", ["az 1-es", "a 3-as", "az 5-ös", "a 10-es", "a 15-ös", "a 20-as", "az 56-os", "a 100-as"]
)
def test_a_hungarian_card_takes_its_article_and_suffix(said):
    assert f"{Fact(said.split()[1].partition('-')[0]):lap}" == said


@pytest.mark.parametrize(
    ("label", "forms"),
    [
        ("3♦", "a káró hármas, a káró hármast, a káró hármasod, káró hármasa"),
        ("A♥", "a kőr ász, a kőr ászt, a kőr ászod, kőr ásza"),
        ("10♠", "a pikk tízes, a pikk tízest, a pikk tízesed, pikk tízese"),
        ("D", "a dáma, a dámát, a dámád, dámája"),
        ("A", "az ász, az ászt, az ászod, ásza"),
        ("55", "az 55-ös, az 55-öst, az 55-ösöd, 55-öse"),
        ("80", "a 80-as, a 80-ast, a 80-asod, 80-asa"),
    ],
)
def test_a_hungarian_card_is_spoken_with_its_endings(label, forms):
    assert "{0:szóval}, {0:lapot}, {0:lapod}, {0:lapja}".format(Fact(label)) == forms


def test_the_hungarian_narration_is_speech_for_every_card():
    def told(deck, card):
        return text("hu")("story.short.joined", name="Csőri", card=deck.label(card), row=2)

    assert told(FRENCH, FRENCH.card["3D"]) == "Csőri káró hármasa a 2. sorba kerül."
    for deck in (SUIT, NUMBERS, FRENCH):
        assert len({told(deck, card) for card in deck.cards}) == len(deck.cards)


def test_a_name_is_never_read_as_a_template():
    assert text()("story.wins", name="{you}") == "{you} wins!"
