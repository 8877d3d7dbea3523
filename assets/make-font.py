"""Makes gif-font.otf from Noto Sans CJK Medium. See README.md beside this file."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

JAPANESE_FACE = 0
RANGES = [
    (0x0020, 0x017F),  # Latin
    (0x0370, 0x045F),  # Greek and Cyrillic
    (0x1EA0, 0x1EFF),  # Vietnamese
    (0x2010, 0x27BF),  # punctuation, arrows, mathematics, shapes
    (0x3000, 0x30FF),  # kana, with the combining voicing marks
    (0xFF01, 0xFFEE),  # full-width and half-width forms
]
# In surnames, yet in neither character set below.
NAME_KANJI = "𠮷"
# Characters of Shift_JIS that the font lacks, each with one that means the same.
STAND_INS = {"≒": "≈"}


def encodable(character: str, encoding: str) -> bool:
    try:
        character.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def wanted(point: int) -> bool:
    return (
        any(first <= point <= last for first, last in RANGES)
        or chr(point) in NAME_KANJI
        or any(encodable(chr(point), encoding) for encoding in ("shift_jis_2004", "cp932"))
    )


font = TTFont(sys.argv[1], fontNumber=JAPANESE_FACE, recalcTimestamp=False)
options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
subsetter = subset.Subsetter(options)
subsetter.populate(unicodes=filter(wanted, font.getBestCmap()))
subsetter.subset(font)
for table in font["cmap"].tables:
    for lacking, stand_in in STAND_INS.items():
        table.cmap.setdefault(ord(lacking), table.cmap[ord(stand_in)])
font.save(Path(__file__).with_name("gif-font.otf"))
print(len(font.getBestCmap()), "characters")
