"""Where a paper can be read."""

from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from portal.papers.models import Paper


@dataclass(frozen=True)
class Link:
    paper_id: int
    kind: str
    label: str
    target: str

    @property
    def short_label(self) -> str:
        return "PDF" if self.kind == "pdf" else "Link"

    @property
    def tracked_url(self) -> str:
        """The address on this site that counts as opening the paper, and leads to the target."""
        return f"/out/{self.paper_id}/{self.kind}/"


def links_of(paper: Paper) -> list[Link]:
    """The paper's own link first: its URL, else its DOI, else arXiv or PubMed."""
    links = []
    if paper.url:
        host = (urlsplit(paper.url).hostname or "").removeprefix("www.")
        links.append(Link(paper.pk, "url", f"Open at {host}", paper.url))
    if paper.doi:
        links.append(Link(paper.pk, "doi", "DOI", f"https://doi.org/{quote(paper.doi)}"))
    if arxiv_id := paper.arxiv_id:
        links.append(Link(paper.pk, "arxiv", "arXiv", f"https://arxiv.org/abs/{quote(arxiv_id)}"))
        links.append(Link(paper.pk, "pdf", "PDF", f"https://arxiv.org/pdf/{quote(arxiv_id)}"))
    if paper.pubmed_id:
        target = f"https://pubmed.ncbi.nlm.nih.gov/{quote(paper.pubmed_id)}/"
        links.append(Link(paper.pk, "pubmed", "PubMed", target))
    return links
