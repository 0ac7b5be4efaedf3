"""One small, valid input of each kind."""

import json

CSL = {
    "type": "article-journal",
    "title": "On <i>graphs</i>",
    "author": [{"family": "Author", "given": "A."}],
    "issued": {"date-parts": [[2020, 1, 2]]},
    "DOI": "10.1000/xyz",
    "URL": "https://example.org/a",
    "container-title": ["Journal"],
    "relation": {"has-preprint": [{"id": "10.1000/abc", "id-type": "doi"}]},
}
CROSSREF = json.dumps({"status": "ok", "message": CSL})
TEX = r"Na\"{\i}ve {B}ayes: $\frac{a}{b}<\alpha^2$ \emph{and} \href{http://a.org}{this} 5\% \'e"
MARKUP = "<jats:p>H<sub>2</sub>O &amp; &#233; <mml:math><mml:mi>x</mml:mi></mml:math></jats:p>"
DATES = ["2020-01-02T03:04:05.678+01:00", "2 March 2020", "31/12/2020 5:00 PM", "1600000000"]
IDENTIFIERS = ["https://doi.org/10.1000/a%2Fb", "arXiv:2001.00001v2", "hep-th/9901001", "PMID: 123"]
QUERY = 'graph* "neural nets" -survey author:"A. Author" OR title:x year:2020'
ACTIVITY = 'reader,paper,time,seconds,rating\nreader,"p1",2020-01-02 03:04,12.5,good\n'
BIBLIOGRAPHIES = [
    '@string{j = "Journal"}\n@article{key, title = {' + TEX + "}, journal = j # { B},\n"
    "author = {van Author, Jr, A. and {A Group}}, year = 2020, month = jan, crossref = {book},\n"
    "eprint = {2001.00001}, url = {https://example.org}}\n@book{book, title = {Book}}",
    "TY  - JOUR\nTI  - Graphs\nAU  - Author, A.\nPY  - 2020/01/02/\nDO  - 10.1000/xyz\nER  - \n",
    "PMID- 123\nTI  - Graphs\n      again\nFAU - Author, A\nDP  - 2020 Jan 2\nAID - 10.1/x [doi]\n",
    "%0 Journal Article\n%T Graphs\n%A Author, A.\n%D 2020\n%U https://example.org\n",
    "FN Clarivate\nVR 1.0\nPT J\nAU Author, A\nTI Graphs\nPY 2020\nPD JAN 2\nER\n\nEF\n",
    'Title,Authors,Year,DOI,URL\n"Graphs, again",A. Author; B. Author,2020,10.1000/x,http://a.org\n',
    '{"id": "p1", "title": "Graphs", "authors": ["A. Author"], "categories": ["cs.LG"], '
    '"published": "2020-01", "url": "https://example.org", "keywords": ["a"]}\n',
    json.dumps([CSL]),
    CROSSREF,
]
