"""What ranking knows of the papers. Every array is indexed by paper number (the primary key)."""

from dataclasses import dataclass

from portal.maths.arrays import Ints, Mask
from portal.maths.categories import Categories
from portal.maths.meaning_index import MeaningIndex
from portal.maths.word_index import WordIndex


@dataclass(frozen=True)
class Catalogue:
    exists: Mask
    recommendable: Mask
    published: Ints  # date ordinals; 1 where there is no date
    categories: Categories
    words: WordIndex
    meaning: MeaningIndex

    def __len__(self) -> int:
        return len(self.exists)

    def knows(self, papers: Ints) -> Mask:
        known = papers < len(self)
        known[known] = self.exists[papers[known]]
        return known
