"""What marks look like. People's notes hold them, so what is accepted must stay so."""

import re

SPACE = r"[^\S\n]"  # of any kind: text that is pasted from a web page has no-break ones
# A search uses memory for each repeat of a group, so such repeats have a bound.
INDENT = rf"{SPACE}*(?:>{SPACE}*){{,100}}"  # with the signs of a quotation
# "% kayıp ..." may be a Turkish comment. "/kayıp" cannot, so it is never passed over.
MARKER = rf"""
    ^(?P<indent> {INDENT} )
    (?P<comment> <!-- | %+ ) {SPACE}*
    (?: kayip                            # <!-- kayip trace -->
      | (?P<closes> /(?i:kay[iı]p) )     # % /kayip
    )
    (?= \s | --> | $ ) (?P<rest> .* ) \n?
"""
IN_BRACES = r"[^{}]* (?: \{,\} [^{}]* ){,100}"  # no other braces but those of {,}
LATEX_VALUE = rf"""
    \\kayip \s*                    # \kayip{{sinamada kosum=1 tur=50}}{{0{{,}}7937}}
    \{{ (?P<latex_name> {IN_BRACES} ) \}}
    (?: \s* \{{ (?P<latex_number> {IN_BRACES} ) \}} )?
"""
HTML_VALUE = r"""
    (?<!\\) <(?i:span) \s [^<>]{,500}?   # <span data-kayip="taban_cizgisi">0,7579</span>
    data-kayip \s* = \s*
    (?P<quote> ["'] ) (?P<html_name> [^<>]{,2000}? ) (?P=quote) [^<>]{,500} >
    (?P<html_number> [^<]* ) </(?i:span) \s* >
"""
# What follows a tag's name. The rest of `while i<n :` or `$0<a \le 1$` is not like it.
ATTRIBUTES = r"""(?:
    \s+ [\w:.-]+                                          # hidden
    (?: \s* = \s* (?: "[^"<>]*" | '[^'<>]*' | [\w-]+ ) )? # class="a"
){,20}?"""
BROKEN_VALUE = rf"""
    (?<!\\) <[a-zA-Z]\w* {ATTRIBUTES} \s+ data-kayip (?!-)  # <b data-kayip="okuma">
  | \] \{{ [^{{}}]* data-kayip=                             # [26,90]{{data-kayip=okuma}}
  | \] \{{ \s* (?: [.#][\w-]+ \s+ )*                        # [26,90 TL]{{kayip="okuma"}}
    kayip= ["'] [^{{}}"']* ["'] \s* \}}
  | (?<! [^\W_] | \}} )                                     # **[26,90]{{kayip=okuma}}**,
    \[ [-−\d.,]* \] \{{ [^{{}}]* kayip= (?!\d)              # but not \sqrt[3]{{kayip=8}}
"""
# No mark starts at a letter or on an empty line. Saying so first makes a search faster.
NOT_AT_A_WORD = r"(?=[^\w\n])"
PATTERN_FLAGS = re.MULTILINE | re.VERBOSE

MARKER_LINE = re.compile(MARKER, PATTERN_FLAGS)
MARK = re.compile(
    f"{NOT_AT_A_WORD}(?:{MARKER}|{LATEX_VALUE}|{HTML_VALUE}|{BROKEN_VALUE})",
    PATTERN_FLAGS,
)
START_OF_MARK = re.compile(
    rf"{MARKER}| data-kayip= | \\kayip\{{ [^{{}}]* =", PATTERN_FLAGS
)
NUMBER = re.compile(
    r"""
    (?P<minus> [-−] | \$-\$ )? \d+       # 25, −3 or $-$3
    (?: (?P<point> [.,] | \{,\} ) \d+ )? # 0.5, 0,5 or 0{,}5
  |                                      # or nothing yet
    """,
    PATTERN_FLAGS,
)
