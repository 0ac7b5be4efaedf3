"""Small replies in the services' shapes."""

import json

from tests.support import shared_file


def recording(name):
    return shared_file(f"formats/replies/{name}").read_bytes()


def oai(content, today="2026-03-10"):
    return (
        '<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">'
        f"<responseDate>{today}T01:00:00Z</responseDate>{content}</OAI-PMH>"
    )


def oai_error(code):
    return oai(f'<error code="{code}">It went wrong</error>')


def oai_page(number, token="", today="2026-03-10", authors="A. Author", source_type=""):
    return oai(
        f"""<ListRecords><record><metadata><arXivRaw xmlns="http://arxiv.org/OAI/arXivRaw/">
        <id>2603.0000{number}</id><title>Paper {number}</title><authors>{authors}</authors>
        <version><date>Mon, 2 Mar 2026 10:00:00 GMT</date></version>
        <version><date>Mon, 9 Mar 2026 10:00:00 GMT</date>
          <source_type>{source_type}</source_type></version>
        <categories>cs.LG stat.ML</categories></arXivRaw></metadata></record>
        <resumptionToken>{token}</resumptionToken></ListRecords>""",
        today,
    )


def atom(*arxiv_ids, comment=""):
    entries = "".join(
        f"<entry><id>http://arxiv.org/abs/{arxiv_id}v2</id><title>Paper {arxiv_id}</title>"
        f'<comment>{comment}</comment><category term="cs.LG"/><category term="I.2.6"/></entry>'
        for arxiv_id in arxiv_ids
    )
    totals = f"<startIndex>0</startIndex><totalResults>{len(arxiv_ids)}</totalResults>"
    return f'<feed xmlns="http://www.w3.org/2005/Atom">{totals}{entries}</feed>'


def preprint(number, **fields):
    return {
        "doi": f"10.64898/2026.03.01.00000{number}",
        "title": f"Preprint {number}",
        "authors": "Author, A.; Writer, B. C.",
        "date": "2026-03-02",
        "version": "1",
        "category": "cell biology",
        "published": "NA",
        **fields,
    }


def details(*preprints, total=1, status="ok"):
    message = {"status": status, "total": str(total)}
    return json.dumps({"messages": [message], "collection": preprints})


def work(number, **fields):
    return {"doi": f"https://doi.org/10.1000/{number}", "title": f"Work {number}", **fields}


def works(*results, cursor=None, count=None):
    meta = {"count": len(results) if count is None else count, "next_cursor": cursor}
    return json.dumps({"meta": meta, "results": results})


def entity(key, name):
    return {"id": f"https://openalex.org/{key}", "display_name": name, "works_count": 12}
