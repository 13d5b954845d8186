"""Time the rendering of card text: python -m tests.benchmarks.text"""

import random
import statistics
import time

from rich.console import Console

from flashapp.text import terminal
from flashapp.text.html import to_html
from flashapp.text.plot import Plot
from flashapp.text.typst import to_typst

# Each kind of field, with its share of the fields in the export. N is a fresh number.
KINDS = {
    "plain": (70, "What does the residual plot of model N show about the errors?"),
    "emphasis": (12, "The **standard error** of model N comes from `summary(fit)`."),
    "math": (12, r"Why is $\hat\beta_1 = \frac{S_{xy}}{N}$ unbiased for $\beta_1$?"),
    "cloze": (5, "Matrix N is {{c1::symmetric}} and {{c2::idempotent::property}}."),
    "list": (1, "Check model N for:\n- curvature\n- unequal variance\n- outliers"),
    "display": (0, r"So $$R^2 = 1 - \frac{\text{RSS}}{\text{TSS}} = 1 - \frac{N}{80.5}$$"),
    "code": (0, "```r\nfit <- lm(y ~ x + I(x^2), data = d[1:N, ])\nsummary(fit)\n```"),
    "table": (0, "| x | y |\n|---|---|\n" + "| N | 2.5 |\n" * 6),
    "plot": (0, Plot([*range(39), 77], range(40), "x", "y").to_markdown().replace("77", "N")),
}


def median_ms(render, template):
    times = []
    for number in range(100, 300):
        text = template.replace("N", str(number))
        start = time.process_time()
        render(text, 1 if "{{c" in text else None)
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main():
    console = Console(width=76)
    outputs = [
        lambda text, gap: console.render_lines(terminal.render(text, gap=gap)),
        lambda text, gap: to_html(text, gap=gap),
        lambda text, gap: to_typst(text, gap=gap),
    ]
    print(f"{'median CPU ms':14}{'terminal':>10}{'HTML':>10}{'Typst':>10}")
    for kind, (_, template) in KINDS.items():
        print(f"{kind:14}" + "".join(f"{median_ms(out, template):10.3f}" for out in outputs))

    shares, templates = zip(*KINDS.values(), strict=True)
    drawn = random.Random(1).choices(templates, shares, k=200_000)
    fields = [(text.replace("N", str(n)), "{{c" in text) for n, text in enumerate(drawn)]
    start = time.process_time()
    for text, is_cloze in fields:
        to_html(text, anki_cloze=is_cloze)
    print(f"100,000 cards of two fields as HTML: {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main()
