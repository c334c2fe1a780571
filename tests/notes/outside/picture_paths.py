"""Ways to name a picture behind a list of folders. kayip and pdfLaTeX both try them."""

PLAIN_LIST, PICTURE = r"\graphicspath{{sekil/}}", r"\includegraphics{b}"
LISTS = (  # in each of them, pdfLaTeX finds sekil/b.pdf
    *(
        PLAIN_LIST,
        r"\graphicspath{ {img/} {./sekil/} }",
        r"\graphicspath {{img/},{sekil/}}",
    ),
    *(r"\graphicspath{{sekil}}", r'\graphicspath{{"sekil/"}}'),
    "\\graphicspath{\r\n  {img/}\r\n  {sekil/}\r\n}",
    "\\graphicspath% klasörler\n{% {eski/\n  {img/} % }\n  {sek%\n  il/}%\n}",
    r"\newcommand{\oran}{50\%} \graphicspath{{sekil/}}",
)
PICTURES = (  # and by each of these
    *(PICTURE, r"\includegraphics[width=5cm]{b.pdf}", r"\includegraphics{./b}"),
    *(r"\includegraphics{ b.pdf }", r'\includegraphics{"b"}'),
)
