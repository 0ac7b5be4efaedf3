import pytest
from hypothesis import given
from hypothesis import strategies as st

from portal.papers.tex import tex_to_text

PIECES = [*"\\{}$~-%` \"'ao", "\\emph{", "\\(", "\\)", "{\\it ", "\\cite{", "\\ss", "\\href{u}{"]


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"Schr\"odinger, Schr{\"o}dinger, Schr\"{o}dinger", ", ".join(["Schrödinger"] * 3)),
        (r"Erd\H{o}s, Fran\c cois, Mart\'{\i}n, Garc\'\i a", "Erdős, François, Martín, García"),
        (r"Bj\o rn, {\L}ukasz, Gau\ss{} law", "Bjørn, Łukasz, Gauß law"),
        (r"\emph{a \textbf{$x^{2}$} b} {\it c}", "a $x^{2}$ b c"),
        (r"40\% \& 50% more", "40% & 50% more"),
        (r"\href{https://a.org/~b--c}{our \emph{code}}", "our code (https://a.org/~b--c)"),
        (r"\url{https://a.org/a%20b_c}", "https://a.org/a%20b_c"),
        (r"See~\cite[p. 2]{key}\footnote{Twice}.", "See [key, p. 2] (Twice)."),
        ("Navier--Stokes --- ``solved''", "Navier–Stokes — “solved”"),
        (r"2\times faster \LaTeX", "2× faster LaTeX"),
        (r"costs \$5", "costs $5"),
        (r"\$5 or \$6", "＄5 or ＄6"),
    ],
)
def test_text_mode_is_converted(tex, text):
    assert tex_to_text(tex) == text


@pytest.mark.parametrize(
    "text",
    [
        r"$\alpha--\text{b}$ $$\beta$$ \(\gamma\) \[a\\[2pt] \delta\]",
        r"\begin{align*} \alpha &= 1 \\ \beta \end{align*}",
        r"\ours{} beats \unknown{this} on {a, b} in ~3 ms with --fast",
    ],
)
def test_maths_and_what_is_not_understood_stay(text):
    assert tex_to_text(text) == text


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_converting_twice_changes_nothing(tex):
    text = tex_to_text(tex)
    assert tex_to_text(text) == text


@given(st.lists(st.sampled_from([*PIECES, " 7 "]), max_size=12).map("".join))
def test_no_text_is_lost(tex):
    assert tex_to_text(tex).count("7") == tex.count("7")
