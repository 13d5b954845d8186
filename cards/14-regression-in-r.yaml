deck: "Linear regression::14 Regression in R"
tags: [regression-in-r]
cards:
  - id: r.lm
    front: 'In R, which call regresses `y` on `x`, both columns of the data frame `d`?'
    back: '`lm(y ~ x, data = d)`'
    typed: true
    accept:
      - '`lm(y ~ x, d)`'
      - '`lm(formula = y ~ x, data = d)`'
      - '`fit <- lm(y ~ x, data = d)`'
      - '`lm(d$y ~ d$x)`'
      - '`lm(data = d, y ~ x)`'
      - '`lm(data = d, formula = y ~ x)`'
      - '`fit = lm(y ~ x, data = d)`'
      - '`fit <- lm(y ~ x, d)`'
      - '`with(d, lm(y ~ x))`'
    notes: >-
      Read the tilde `~` as "is modelled by"; it must be the keyboard character, not a typeset
      look-alike. R adds the intercept. Keep the result with `fit <- lm(y ~ x, data = d)`.

  - id: r.lm.data
    front: >-
      In a fresh R session, `y` and `x` exist only as columns of the data frame `d`. What does
      `lm(y ~ x)` do?
    back: 'It stops with an error that `y` is not found'
    wrong:
      - 'It finds the columns in `d` and fits the line'
      - It fits a model with only an intercept
      - 'It returns `NA` for both of the coefficients'
    notes: >-
      R does not search data frames unasked. Bare column names need `data = d` or `with(d, ...)`;
      otherwise write `d$y`.
    tags: [misconception]

  - id: r.multiple
    front: >-
      In R, which call regresses `y` on `x1` and `x2`, columns of the data frame `d`, with no
      interaction?
    back: '`lm(y ~ x1 + x2, data = d)`'
    typed: true
    accept:
      - '`lm(y ~ x1 + x2, d)`'
      - '`lm(y ~ x2 + x1, data = d)`'
      - '`lm(formula = y ~ x1 + x2, data = d)`'
      - '`fit <- lm(y ~ x1 + x2, data = d)`'
      - '`lm(d$y ~ d$x1 + d$x2)`'
      - '`lm(data = d, y ~ x1 + x2)`'
      - '`lm(data = d, formula = y ~ x1 + x2)`'
      - '`fit = lm(y ~ x1 + x2, data = d)`'
      - '`fit <- lm(y ~ x1 + x2, d)`'
      - '`with(d, lm(y ~ x1 + x2))`'
    notes: 'In a formula, `+` adds a term to the model. It does not add the two columns together.'

  - id: r.dot
    front: >-
      In R, which call regresses `y` on every other column of the data frame `d`, without naming
      them?
    back: '`lm(y ~ ., data = d)`'
    typed: true
    accept:
      - '`lm(y ~ ., d)`'
      - '`lm(formula = y ~ ., data = d)`'
      - '`fit <- lm(y ~ ., data = d)`'
      - '`lm(data = d, y ~ .)`'
      - '`lm(data = d, formula = y ~ .)`'
      - '`fit = lm(y ~ ., data = d)`'
      - '`fit <- lm(y ~ ., d)`'
    notes: >-
      The dot stands for all the columns but the response, so remove any column of row labels first.

  - id: r.dot-minus
    front: 'In R, which call regresses `y` on every other column of the data frame `d` except `x2`?'
    back: '`lm(y ~ . - x2, data = d)`'
    typed: true
    accept:
      - '`lm(y ~ . - x2, d)`'
      - '`lm(formula = y ~ . - x2, data = d)`'
      - '`fit <- lm(y ~ . - x2, data = d)`'
      - '`lm(data = d, y ~ . - x2)`'
      - '`lm(data = d, formula = y ~ . - x2)`'
      - '`fit = lm(y ~ . - x2, data = d)`'
      - '`fit <- lm(y ~ . - x2, d)`'
    notes: 'In a formula, `-` removes a term. Likewise, `- 1` removes the intercept.'

  - id: r.update
    front: >-
      In R, which call refits the model `fit` without the predictor `x2`, and without writing out
      its formula again?
    back: '`update(fit, ~ . - x2)`'
    typed: true
    accept:
      - '`update(fit, . ~ . - x2)`'
      - '`update(fit, formula = ~ . - x2)`'
      - '`update(fit, formula = . ~ . - x2)`'
      - '`fit <- update(fit, ~ . - x2)`'
      - '`fit <- update(fit, . ~ . - x2)`'
    notes: >-
      Here the dot means "what was there before". The call returns a new model and leaves `fit` as
      it was.

  - id: r.coef
    front: 'In R, which call gives just the estimated coefficients of the linear model `fit`?'
    back: '`coef(fit)`'
    typed: true
    accept:
      - '`coefficients(fit)`'
      - '`fit$coefficients`'
      - '`fit$coef`'
    notes: 'The result is a named vector, with `(Intercept)` first.'

  - id: r.fitted-residuals
    front: 'In R, which call gives the fitted values of the linear model `fit`?'
    back: '`fitted(fit)`'
    typed: true
    accept:
      - '`fitted.values(fit)`'
      - '`predict(fit)`'
      - '`fit$fitted.values`'
      - '`fit$fitted`'
    notes: >-
      There is one for each row used in the fit. With no new data, `predict(fit)` gives the same
      numbers.

  - id: r.fitted-residuals.residuals
    front: 'In R, which call gives the residuals of the linear model `fit`?'
    back: '`residuals(fit)`'
    typed: true
    accept:
      - '`resid(fit)`'
      - '`fit$residuals`'
      - '`fit$resid`'
    notes: 'These are observed minus fitted, so adding `fitted(fit)` gives back the response.'

  - id: r.summary-table
    cloze: >-
      For a linear model in R, the coefficient table of `summary(fit)` has four columns: the
      estimate, its {{c1::standard error}}, its {{c2::t statistic}} and its {{c3::p-value}}.
    notes: >-
      They are headed `Estimate`, `Std. Error`, `t value` and `Pr(>|t|)`. The third is the first
      divided by the second, and the test is two-sided.

  - id: r.summary-table.live
    tags: [live]
    live:
      title: A missing t value in summary(), and the decision
      stories:
        - {y_label: Sales, x1_label: Radio, x2_label: Posters}
        - {y_label: Yield, x1_label: Nitrogen, x2_label: Water}
        - {y_label: Score, x1_label: Sleep, x2_label: Revision}
      draw:
        d: simulate(integer(15, 33), 2, signal = uniform(0.1, 0.5), intercept = 40, sigma = 4)
        fit: lm(y ~ x1 + x2, d)
        j: integer(2, 3)
      givens:
        out: summary(fit, hide = "t p", row = j)
        estimate: out.coef[j]
        se: out.se[j]
        t_star: round(t_quantile(0.975, fit.df_resid), 3)
      require: abs(t) > 0.5
      text: |
        Two cells of this `summary()` are hidden.

        <<out>>
      symbols: {estimate: \hat\beta_j}
      steps:
        t: estimate / se
      parts:
        - ask: What is the t value of `<<fit.terms[j]>>`?
          answer: t
          decimals: 2
          mistakes:
            - name: inverted the t ratio
              value: se / estimate
              why: That is upside down. $t$ counts how many standard errors the estimate is from zero.
          explain: The estimate lies <<round(abs(t), 1)>> standard errors from zero.
        - ask: The critical value is $t^* = <<t_star>>$. Is the coefficient significant at the 5% level?
          choices:
            - text: 'Yes'
              when: abs(t) > t_star
              why: It is significant only if $|t|$ is above the critical value.
            - text: 'No'
              when: abs(t) <= t_star
              why: The test is two-sided, so compare the size of $t$, whatever its sign.
          explain: The test asks whether this predictor adds anything once the other is in the model.

  - id: r.summary-stars
    front: >-
      In R's `summary()` of a linear model, a coefficient is marked `**`. Where does its p-value
      lie?
    back: Between 0.001 and 0.01
    wrong:
      - Between 0.01 and 0.05
      - Between 0.05 and 0.1
      - Between 0 and 0.001
    notes: >-
      The marks are `***` below 0.001, `**` below 0.01, `*` below 0.05 and `.` below 0.1. They grade
      the evidence, not the size of an effect.

  - id: r.summary-fit
    front: >-
      R's `summary()` of a linear model with an intercept reports an F statistic `on 3 and 46 DF`.
      How many observations were used?
    back: '50'
    wrong:
      - '49'
      - '46'
      - '47'
    notes: >-
      The two numbers are $p$ and $n - p - 1$. The summary also gives the residuals' quartiles, the
      RSE with its degrees of freedom, and multiple and adjusted $R^2$.

  - id: r.summary-fit.no-intercept
    front: >-
      Why is the $R^2$ that R reports for `lm(y ~ x - 1)`, with no intercept, not comparable with
      the usual one?
    back: It measures total variation about zero, not about the mean.
    notes: >-
      R then reports $1 - \mathrm{RSS} / \sum y_i^2$. That can be far higher than the usual $R^2$
      although the fit is worse.
    tags: [misconception]

  - id: r.missing
    front: >-
      By default, what does R's `lm()` do with a row that has `NA` in one of the model's variables?
    back: It leaves the whole row out of the fit
    wrong:
      - It stops with an error about the row
      - It fills the gap with the column's mean
      - It treats the missing value as a zero
    notes: >-
      The summary says how many rows were dropped. Models with different predictors may thus be
      fitted to different rows.

  - id: r.confint
    front: >-
      In R, which call gives 95% confidence intervals for the coefficients of the linear model
      `fit`?
    back: '`confint(fit)`'
    typed: true
    accept:
      - '`confint(fit, level = 0.95)`'
      - '`confint(fit, level = .95)`'
    notes: 'The default level is 95%. For another, write `confint(fit, level = 0.99)`.'

  - id: r.predict-confidence
    front: >-
      In R, which call gives 95% intervals for the mean response from the linear model `fit`, at the
      rows of the data frame `new`?
    back: '`predict(fit, new, interval = "confidence")`'
    typed: true
    accept:
      - '`predict(fit, newdata = new, interval = "confidence")`'
      - '`predict(fit, new, interval = "confidence", level = 0.95)`'
      - '`predict(fit, newdata = new, interval = "confidence", level = 0.95)`'
      - '`predict(fit, new, interval = "conf")`'
      - '`predict(fit, newdata = new, interval = "conf")`'
      - '`predict(fit, interval = "confidence", newdata = new)`'
      - '`predict(fit, new, interval = "confidence", level = .95)`'
      - '`predict(fit, newdata = new, interval = "confidence", level = .95)`'
    notes: >-
      The result has the columns `fit`, `lwr` and `upr`. The columns of `new` must have the names of
      the predictors.

  - id: r.predict-prediction
    front: >-
      In R, which call gives 95% intervals for single new responses from the linear model `fit`, at
      the rows of the data frame `new`?
    back: '`predict(fit, new, interval = "prediction")`'
    typed: true
    accept:
      - '`predict(fit, newdata = new, interval = "prediction")`'
      - '`predict(fit, new, interval = "prediction", level = 0.95)`'
      - '`predict(fit, newdata = new, interval = "prediction", level = 0.95)`'
      - '`predict(fit, new, interval = "pred")`'
      - '`predict(fit, newdata = new, interval = "pred")`'
      - '`predict(fit, interval = "prediction", newdata = new)`'
      - '`predict(fit, new, interval = "prediction", level = .95)`'
      - '`predict(fit, newdata = new, interval = "prediction", level = .95)`'
    notes: 'The centre is the same as with `interval = "confidence"`, but the limits are wider.'

  - id: r.abline
    front: >-
      In R, `plot(d$x, d$y)` has drawn a scatter plot. Which call adds the line of the simple
      regression `fit`?
    back: '`abline(fit)`'
    typed: true
    accept:
      - '`abline(coef(fit))`'
      - '`abline(reg = fit)`'
      - '`abline(fit$coefficients)`'
      - '`abline(coefficients(fit))`'
      - '`lines(d$x, fitted(fit))`'
    notes: >-
      It draws the line with intercept a and slope b, hence the name. To put both commands on one
      line, separate them: `plot(d$x, d$y); abline(fit)`.

  - id: r.diagnostic-plots
    front: >-
      In base R, which call draws the four standard diagnostic plots of the linear model `fit`?
    back: '`plot(fit)`'
    typed: true
    notes: >-
      They are residuals against fitted values, a normal Q-Q plot, a scale-location plot, and
      residuals against leverage.

  - id: r.diagnostic-plots.grid
    front: In base R, which call splits the plot window into a 2 by 2 grid, filled row by row?
    back: '`par(mfrow = c(2, 2))`'
    typed: true
    accept:
      - '`layout(matrix(1:4, 2, 2, byrow = TRUE))`'
    notes: >-
      The two numbers are rows and columns. Run it before `plot(fit)` to see all four diagnostic
      plots at once.

  - id: r.residual-plot
    front: >-
      In R, which call of the form `plot(x, y)` draws the residuals of the linear model `fit`
      against its fitted values?
    back: '`plot(predict(fit), residuals(fit))`'
    typed: true
    accept:
      - '`plot(fitted(fit), residuals(fit))`'
      - '`plot(predict(fit), resid(fit))`'
      - '`plot(fitted(fit), resid(fit))`'
      - '`plot(fit$fitted.values, fit$residuals)`'
      - '`plot(fit$fitted, fit$residuals)`'
      - '`plot(fit$fitted, fit$resid)`'
      - '`plot(fitted(fit), fit$residuals)`'
      - '`plot(predict(fit), fit$residuals)`'
      - '`plot(fitted.values(fit), residuals(fit))`'
      - '`plot(x = fitted(fit), y = residuals(fit))`'
    notes: >-
      The first argument goes on the horizontal axis. Add a line at zero with `abline(h = 0)`.

  - id: r.rstudent
    front: >-
      In R, `plot(predict(fit), ...)` is to show the studentized residuals of `fit`, each scaled by
      an estimate of $\sigma$ that leaves out its own row. Which call replaces the dots?
    back: '`rstudent(fit)`'
    typed: true
    accept:
      - '`plot(predict(fit), rstudent(fit))`'
      - '`MASS::studres(fit)`'
    notes: 'In `plot(predict(fit), rstudent(fit))`, look for points beyond about $\pm 3$.'

  - id: r.rstudent.rstandard
    front: >-
      In R, `rstandard()` and `rstudent()` both scale the residuals. What does `rstandard()` do
      differently?
    back: 'It estimates $\sigma$ from all rows, not leaving one out'
    wrong:
      - 'It estimates $\sigma$ leaving one row out, not from all'
      - It makes no allowance for the leverage of each row
      - It gives the absolute value of each scaled residual
    notes: >-
      Both divide $e_i$ by $\hat\sigma \sqrt{1 - h_i}$. `rstudent()` leaves row $i$ out of
      $\hat\sigma$, so an outlier cannot inflate its own yardstick.
    tags: [misconception]

  - id: r.hatvalues
    front: 'In R, which call gives the leverage of each observation in the linear model `fit`?'
    back: '`hatvalues(fit)`'
    typed: true
    accept:
      - '`influence(fit)$hat`'
      - '`lm.influence(fit)$hat`'
      - '`hat(model.matrix(fit))`'
    notes: >-
      They are the diagonal of the hat matrix. `plot(hatvalues(fit))` shows them by row, and
      `which.max(hatvalues(fit))` finds the largest.

  - id: r.cor
    front: >-
      In R, which call gives the correlation matrix of the numeric data frame `d`, using only the
      rows with no missing value?
    back: '`cor(d, use = "complete.obs")`'
    typed: true
    accept:
      - '`cor(d, use = "complete")`'
      - '`cor(na.omit(d))`'
      - '`cor(d[complete.cases(d), ])`'
      - '`cor(d, use = "na.or.complete")`'
    notes: >-
      By default, a column with a missing value gets `NA` for its correlation with every other
      column.

  - id: r.vif
    front: >-
      In R, which call from the car package gives the variance inflation factors of the linear model
      `fit`?
    back: '`car::vif(fit)`'
    typed: true
    accept:
      - '`vif(fit)`'
    notes: >-
      After `library(car)`, plain `vif(fit)` works too. The model needs at least two terms, or the
      call stops with an error.

  - id: r.vif.aliased
    front: 'In R, `x2` is exactly twice `x1`. What does `lm(y ~ x1 + x2, data = d)` do?'
    back: 'It fits, and reports `NA` as the coefficient of `x2`'
    wrong:
      - 'It fits, and reports `NA` as the coefficient of `x1`'
      - 'It fits, and shares the effect between `x1` and `x2`'
      - It stops with an error about a singular matrix
    notes: >-
      R drops the later of the dependent columns and carries on. `car::vif()` then stops with an
      error about aliased coefficients.
    tags: [misconception]

  - id: r.colon
    front: >-
      In an R formula, which term is the interaction of `a` and `b` alone, without their main
      effects?
    back: '`a:b`'
    typed: true
    accept:
      - '`b:a`'
      - '`y ~ a:b`'
    notes: >-
      For numeric variables it is the product column. With a factor, it is a product for each dummy.

  - id: r.star
    front: 'In an R formula, what is the short way to write `a + b + a:b`?'
    back: '`a * b`'
    typed: true
    accept:
      - '`b * a`'
      - '`(a + b)^2`'
      - '`y ~ a * b`'
    notes: >-
      The star brings the main effects with the interaction, as the hierarchical principle asks.

  - id: r.identity
    front: >-
      In R, which term completes the formula `y ~ x + ...` so that it has the square of `x` as a
      second predictor?
    back: '`I(x^2)`'
    typed: true
    accept:
      - '`I(x * x)`'
      - '`I(x**2)`'
      - '`y ~ x + I(x^2)`'
    notes: '`I()` makes the operators inside it mean ordinary arithmetic.'

  - id: r.identity.bare-power
    front: 'For a numeric `x`, what does the R formula `y ~ x + x^2` fit?'
    back: 'A straight line in `x`'
    wrong:
      - 'A quadratic curve in `x`'
      - 'A curve with only the square of `x`'
      - Nothing, as it is a syntax error
    notes: >-
      In a formula, `^` crosses terms, and `x` crossed with itself is just `x`. R gives no warning.
      The square is `I(x^2)`.
    tags: [misconception]

  - id: r.log
    front: 'In R, which formula (the formula only) regresses `y` on the natural logarithm of `x`?'
    back: '`y ~ log(x)`'
    typed: true
    accept:
      - '`y ~ I(log(x))`'
    notes: >-
      A function call needs no `I()`. Doubling $x$ changes the mean response by the slope times
      $\log 2$.

  - id: r.log.which-variable
    front: >-
      A data frame has the columns `price`, `area` and `rooms`. Which R formula regresses price on
      the logarithm of area?
    back: '`price ~ log(area)`'
    wrong:
      - '`price ~ log(rooms)`'
      - '`log(price) ~ area`'
      - '`log(area) ~ price`'
    notes: >-
      The response goes left of the tilde, and `log()` wraps only the variable to be transformed. R
      fits all four without complaint, so check a copied formula against the question.
    tags: [misconception]

  - id: r.poly
    front: >-
      In R, which formula (the formula only) regresses `y` on a cubic in `x`, using orthogonal
      polynomials?
    back: '`y ~ poly(x, 3)`'
    typed: true
    accept:
      - '`y ~ poly(x, degree = 3)`'
    notes: '`poly(x, k)` supplies all the degrees from 1 to `k`, as `k` uncorrelated columns.'

  - id: r.poly-raw
    front: 'In R, how do the fits of `y ~ poly(x, 2)` and `y ~ poly(x, 2, raw = TRUE)` compare?'
    back: Same fitted values, different coefficients
    wrong:
      - Same fitted values, same coefficients
      - Different fitted values, same coefficients
      - Different fitted values, different coefficients
    notes: >-
      The two sets of columns span the same space, so the curve and $R^2$ are the same. Only the raw
      version uses $x$ and $x^2$ themselves.

  - id: r.poly-raw.coefficient
    front: >-
      Data are simulated with mean $0.25 + 0.5x^2$, yet R's fit of `y ~ poly(x, 2)` has a
      coefficient near 8 on the second column. Why is it not near 0.5?
    back: 'That column is a rescaled orthogonal polynomial, not $x^2$.'
    notes: 'To estimate the 0.5, use `y ~ poly(x, 2, raw = TRUE)` or `y ~ x + I(x^2)`.'
    tags: [misconception]

  - id: r.anova-purpose
    front: >-
      Which test does R's `anova()` carry out when given two nested linear models?
    back: A partial F-test of the extra terms.
    notes: A small p-value says that the larger model lowers RSS by more than chance would.

  - id: r.anova
    front: >-
      In R, which call tests the linear model `small` against the model `large` in which it is
      nested? Use the customary order.
    back: '`anova(small, large)`'
    typed: true
    accept:
      - '`anova(small, large, test = "F")`'
    notes: >-
      With the smaller model first, the second row shows the number of extra coefficients, the drop
      in RSS, F and its p-value.

  - id: r.anova.live
    tags: [live]
    live:
      title: The partial F in an anova() comparison
      draw:
        d: simulate(integer(20, 50), 4, signal = uniform(0.3, 0.7), sigma = 3)
      givens:
        out: anova(lm(y ~ x1 + x2, d), lm(y ~ x1 + x2 + x3 + x4, d), hide = "ss f p")
        rss_0: out.rss[1]
        rss: out.rss[2]
        q: out.df[2]
        df: out.df_resid[2]
      require: F > 1
      text: <<out>>
      steps:
        F: ((rss_0 - rss) / q) / (rss / df)
      parts:
        - ask: What is the hidden $F$?
          answer: F
          decimals: 2
          mistakes:
            - name: divided by the reduced model's variance
              value: ((rss_0 - rss) / q) / (rss_0 / (df + q))
              why: The error variance comes from the larger model, in the second row.
            - name: did not divide by q
              value: (rss_0 - rss) / (rss / df)
              why: Divide the drop in RSS by the number of coefficients added, <<q>>.
          explain: The added predictors cut RSS by <<round(F, 1)>> times what useless ones would, on average.

  - id: r.factors
    front: >-
      In R, `group` is `factor(c("low", "mid", "high"))`. By default, which level does `lm()` take
      as the baseline?
    back: '`high`, the first in alphabetical order'
    wrong:
      - '`low`, the first to appear in the data'
      - '`mid`, the last in alphabetical order'
      - None, as every level gets its own dummy
    notes: >-
      R makes the dummies itself and leaves out the first level, and `factor()` sorts the levels.
      Choose another with `relevel(group, ref = "low")`.

  - id: r.contrasts
    front: >-
      In R, which call shows the dummy coding of the factor `group`, a column of the data frame `d`?
    back: '`contrasts(d$group)`'
    typed: true
    accept:
      - '`with(d, contrasts(group))`'
      - '`contrasts(d[["group"]])`'
    notes: >-
      It has a row for each level and a column for each dummy. Assign to it to change the coding, as
      in `contrasts(d$group) <- contr.sum(3)` for three levels.

  - id: r.by-hand
    front: >-
      In R, `X <- cbind(1, x1, x2)` is a design matrix and `y` the response. Using `solve()`, `t()`
      and `%*%`, which expression gives the least squares coefficients?
    back: '`solve(t(X) %*% X) %*% t(X) %*% y`'
    typed: true
    accept:
      - '`solve(t(X) %*% X, t(X) %*% y)`'
      - '`solve(t(X) %*% X) %*% (t(X) %*% y)`'
      - '`(solve(t(X) %*% X) %*% t(X)) %*% y`'
    notes: >-
      It is $(X^\top X)^{-1} X^\top y$: `t()` transposes, `solve()` inverts and `%*%` multiplies
      matrices. A plain `*` works entry by entry.

  - id: r.simulate
    front: >-
      In R, which call fixes the random number generator at seed 1, so that a simulation can be
      repeated?
    back: '`set.seed(1)`'
    typed: true
    accept:
      - '`set.seed(seed = 1)`'
    notes: >-
      Call it once, before drawing: `set.seed(1); x <- rnorm(100); y <- 2 + 3 * x + rnorm(100)`.

  - id: r.simulate.rnorm
    front: In R, which call draws 100 normal errors with mean 0 and variance 4?
    back: '`rnorm(100, sd = 2)`'
    typed: true
    accept:
      - '`rnorm(100, 0, 2)`'
      - '`rnorm(100, mean = 0, sd = 2)`'
      - '`rnorm(n = 100, mean = 0, sd = 2)`'
      - '`rnorm(n = 100, sd = 2)`'
      - '`rnorm(100, 0, sd = 2)`'
      - '`rnorm(100, 0, sqrt(4))`'
      - '`rnorm(100, sd = sqrt(4))`'
      - '`rnorm(100, mean = 0, sd = sqrt(4))`'
      - '`2 * rnorm(100)`'
      - '`rnorm(n = 100, mean = 0, sd = sqrt(4))`'
      - '`rnorm(100, sd = 2, mean = 0)`'
      - '`rnorm(100) * 2`'
    notes: >-
      `rnorm()` takes the standard deviation, not the variance. Its defaults are mean 0 and standard
      deviation 1.
