from dataclasses import dataclass, field


@dataclass
class Record:
    """A paper as a file describes it, in any format. An empty field is one that it left out."""

    title: str = ""
    id: str = ""
    abstract: str = ""
    abstract_is_model_written: bool = False
    authors: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    published: str = ""
    doi: str = ""
    # The DOIs of its other forms, such as the article that a preprint became.
    other_dois: list[str] = field(default_factory=list)
    url: str = ""
    venue: str = ""
    keywords: list[str] = field(default_factory=list)
    # Most formats cannot tell a paper's keywords from the tags of the file's owner.
    keywords_are_published: bool = False
    arxiv_id: str = ""
    pubmed_id: str = ""
    is_retracted: bool = False

    # What the file's owner added. It goes to their library, never to the catalogue.
    own_note: str = ""
    own_tags: list[str] = field(default_factory=list)
    own_folders: list[str] = field(default_factory=list)

    # Where the record starts in its file, and what had to be dropped from it.
    line: int = 0
    notes: list[str] = field(default_factory=list)
