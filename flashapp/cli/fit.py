"""`flashapp fit`: a regression on a data file, printed as R prints it."""

import gc
import json
from pathlib import Path

import click


@click.command()
@click.argument("data", metavar="DATA.csv", type=click.Path(path_type=Path))
@click.argument("formula")
@click.option("--confint", is_flag=True, help="Add intervals for the coefficients.")
@click.option("--anova", is_flag=True, help="Add R's anova() table.")
@click.option("--vif", is_flag=True, help="Add variance inflation factors.")
@click.option("--influence", is_flag=True, help="List outliers and influential rows.")
@click.option("--plot", "--plots", is_flag=True, help="Draw residual and normal Q-Q plots.")
@click.option("--predict", multiple=True, metavar="VALUES", help='Predict at "x=2.5, group=A".')
@click.option("--compare", metavar="FORMULA", help="Test against a nested model.")
@click.option("--weights", metavar="COLUMN", help='Weights: a column, or arithmetic like "1/x^2".')
@click.option(
    "--level",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.95,
    show_default=True,
    help="The level of the intervals.",
)
@click.option("--json", "as_json", is_flag=True, help="Print every figure, at full precision.")
def fit(
    data: Path,
    formula: str,
    confint: bool,
    anova: bool,
    vif: bool,
    influence: bool,
    plot: bool,
    predict: tuple[str, ...],
    compare: str | None,
    weights: str | None,
    level: float,
    as_json: bool,
) -> None:
    """Fit a linear model to a CSV file, as R's lm() does.

    \b
    flashapp fit cars.csv "mpg ~ wt + factor(cyl)"
    flashapp fit cars.csv "log(mpg) ~ wt * hp" --compare "~ wt" --plot
    """
    # `flashapp --help` imports this module, and should not wait for NumPy.
    from engine import printing
    from flashapp.study import fitting, fitting_json, fitting_text
    from flashapp.text.escape import printable

    if gc.isenabled():  # a long file is many rows and no cycles
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
    analysis = fitting.analyse(
        data, formula, weights=weights, compare=compare, predict=predict, level=level
    )
    if as_json:
        click.echo(json.dumps(fitting_json.record(analysis)))
        return
    model = analysis.model
    sections = [printing.summary(model, analysis.frame.row_names).text()]
    sections += [f"Note: {note}" for note in fitting_text.notes(analysis)]
    if confint:
        sections.append(fitting_text.intervals(model, level))
    if anova:
        sections.append(printing.anova(model).text())
    if vif:
        sections.append(fitting_text.inflation(model))
    if influence:
        sections.append(fitting_text.influence(analysis))
    if plot:
        sections.append(fitting_text.plots(model))
    sections += map(fitting_text.prediction, analysis.forecasts)
    if analysis.nested:
        sections.append(fitting_text.comparison(analysis, *analysis.nested))
    click.echo(printable("\n" + "\n\n".join(sections) + "\n"))
