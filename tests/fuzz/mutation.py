"""Seeded damage to a sample."""

import re

TOKENS = [
    *(bytes([byte]) for byte in b"{}[]()<>\"'\\$%#@&;,=:-+*^_~/.\n\r\t\0\xff "),
    *(text.encode() for text in ["é", "İ", "²", "٣", "\u2028", "\ufeff", "𝔅", " and ", "\\\\"]),
    *b"null true [] {} 0 -1 1e999 NaN 0000 9999 \\ud800 \\u0000 &#xD800; &#0; <![ <!--".split(),
    *b"\\frac \\href \\begin{ \\verb \\char \\sqrt[ T24:00 +99:99 http://[".split(),
    b"9" * 25,
    b"9" * 5000,
]
VALUE = re.compile(rb'"[^"]*"|\w+')


def mutate(sample, random):
    for _ in range(random.choice([1, 1, 2, 3, 8])):
        start = random.randint(0, len(sample))
        end = start + random.choice([0, 1, 2, 10, 50])
        token = random.choice(TOKENS)
        match random.randrange(6):
            case 0:
                token = b""
            case 1:
                token = sample[start:end] * 3
            case 2:
                token = token[:8] * random.choice([2, 40, 1200])
            case 3 | 4 if value := VALUE.search(sample, start):
                start, end = value.span()
        sample = sample[:start] + token + sample[end:]
    return sample
