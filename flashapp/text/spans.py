"""Where code and math start and end: the patterns that every scan of card text shares.

Compile them with re.DOTALL and re.MULTILINE. None can fail twice over one stretch of text,
which keeps the scans linear. Each starts with a fixed character where it can, so that `re`
skips ordinary text quickly.
"""

_NO_BLANK_LINE = r"\n(?![ \t]*+\n)"
_FORMULA = rf"(?:[^$\\`\n]++|\\.|{_NO_BLANK_LINE})++"

FENCE = (
    r"^(?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,40}+(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n"
    r".*?(?:^[ \t>]*+(?P=fence)|\Z)"
)

CODE = (
    rf"`(?<!``)(?P<ticks>`{{0,7}}+)(?!`)(?P<code>(?:[^`\n]++|{_NO_BLANK_LINE}|`++)+?)"
    r"`(?P=ticks)(?!`)"
)

DISPLAY = r"\$(?<!\$\$)\$(?P<display>(?!\$)(?:[^$\\`]++|\\.|\$(?!\$))++)\$\$(?!\$)"

MATH = (
    # A dollar sign after a word opens nothing, as in R's d$x, unless LaTeX follows: H$_2$O.
    r"\$(?:(?<![A-Za-z0-9]\$)|(?=[_^\\]))(?P<math>"
    # Money fails here: its second sign follows a space or a bracket, or a digit follows it.
    rf"(?!\s){_FORMULA}(?<![\s(\[/:])"
    r"| (?=[^$\\^_=\n]*+[\\^_=])[^$`\n]++(?<=[^\\] )"
    r")\$(?!\d)"
)
