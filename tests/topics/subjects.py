"""Forty papers on four subjects. Each title joins three of its subject's phrases."""

from itertools import combinations

from portal.categories.taxonomy import CategoryFinder
from portal.papers.models import Paper
from portal.papers.writing import save_papers

SUBJECTS = {
    "folding": ["protein folding", "energy landscapes", "chaperones", "kinetics", "amyloid"],
    "sleep": ["slow waves", "memory consolidation", "spindles", "insomnia", "dreams"],
    "reefs": ["coral reefs", "ocean warming", "bleaching", "algae", "fisheries"],
    "flu": ["influenza vaccines", "antigenic drift", "epidemics", "antibodies", "poultry"],
}


def add_subjects(categories=(), subjects=SUBJECTS):
    placed = CategoryFinder().find_all(categories)
    save_papers(
        [
            (Paper(public_id=f"{subject}-{n}", title="{} and {} in {}".format(*phrases)), placed)
            for subject in subjects
            for n, phrases in enumerate(combinations(SUBJECTS[subject], 3))
        ]
    )
