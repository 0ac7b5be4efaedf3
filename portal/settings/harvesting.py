from portal.settings import environment

HARVEST_URLS = {
    name: environment.origin(f"PAPERKIN_{name}_URL") or default
    for name, default in {
        "ARXIV": "https://export.arxiv.org",
        "ARXIV_OAI": "https://oaipmh.arxiv.org",
        "BIORXIV": "https://api.biorxiv.org",
        "CROSSREF": "https://api.crossref.org",
        "OPENALEX": "https://api.openalex.org",
    }.items()
}
HARVEST_CONTACT = environment.text("PAPERKIN_CONTACT_EMAIL")
OPENALEX_KEY = environment.text("PAPERKIN_OPENALEX_KEY")
# Multiplies every pause between requests, for sites that share an address with other harvesters.
HARVEST_SLOWDOWN = environment.count("PAPERKIN_HARVEST_SLOWDOWN", 1)
