"""Papers as a batch of records leaves them, before they are written."""

from __future__ import annotations

from dataclasses import dataclass, field
from operator import attrgetter

from portal.categories.models import Category
from portal.papers.details import DETAILS
from portal.papers.identifiers import Name
from portal.papers.models import Paper

_stored_values = attrgetter(
    *DETAILS, "abstract_is_model_written", "public_id", "id_is_made", "origin"
)


@dataclass(eq=False)
class Draft:
    paper: Paper
    categories: list[Category] = field(default_factory=list)
    # All its identifiers and aliases, of which the paper's own fields hold only some.
    names: set[Name] = field(default_factory=set)
    merged_into: Draft | None = None

    @property
    def survivor(self) -> Draft:
        draft = self
        while draft.merged_into:
            draft = draft.merged_into
        return draft

    @property
    def state(self) -> object:
        """Differs after any change that needs writing."""
        return _stored_values(self.paper), self.categories, frozenset(self.names)
