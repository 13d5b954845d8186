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
          hint: Compare the size of $t$ with $t^*$, whatever its sign.
          explain: The test asks whether this predictor adds anything once the other is in the model.

  - id: r.summary-table.live-blanks
    tags: [live]
    live:
      title: A missing standard error and a missing estimate in summary()
      stories:
        - {y_label: Price, a_label: Area, b_label: Age, as: [50, 180], bs: [1, 60], ys: [150, 520]}
        - {y_label: Pulse, a_label: Weight, b_label: Exercise, as: [55, 105], bs: [0, 10], ys: [54, 92]}
        - {y_label: Sales, a_label: Adverts, b_label: Price, as: [5, 50], bs: [8, 20], ys: [120, 400]}
      draw:
        d: simulate(integer(20, 60), 2, signal = 0)
        a: rescale(d.x1, as[1], as[2])
        b: rescale(d.x2, bs[1], bs[2])
        y: rescale(uniform(0.4, 1) * d.x1 - uniform(0.4, 1) * d.x2 + d.y, ys[1], ys[2])
        fit: lm(y ~ a + b)
        j: integer(2, 3)
      givens:
        out: summary(fit, hide = if(j == 2, "se[2] coef[3]", "coef[2] se[3]"), show = "stars")
        b_j: out.coef[j]
        t_j: out.t[j]
        se_k: out.se[5 - j]
        t_k: out.t[5 - j]
      require: min(abs(t_j), abs(t_k)) > 1.3
      text: <<out>>
      symbols: {b_j: \hat\beta_j, b_k: \hat\beta_k}
      steps:
        se_j: {value: b_j / t_j, note: 'In each row, the t value is the estimate divided by its standard error.'}
        b_k: t_k * se_k
      parts:
        - ask: What is the standard error of `<<fit.terms[j]>>`?
          answer: se_j
          mistakes:
            - {name: multiplied by t, value: abs(b_j * t_j), why: 'Since $t$ is the estimate over its SE, divide the estimate by $t$.'}
            - {name: inverted the t ratio, value: t_j / b_j, why: That is one over the standard error.}
          explain: An estimate and its t value share a sign, so a standard error is always positive.
        - ask: What is the estimate for `<<fit.terms[5 - j]>>`?
          answer: b_k
          mistakes:
            - {name: divided t by the SE, value: t_k / se_k, why: 'The estimate is $t$ standard errors from zero, so multiply.'}
            - {name: divided the SE by t, value: se_k / t_k, why: 'The estimate is $t$ standard errors from zero, so multiply.'}
          explain: The estimate takes its sign from the t value.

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

  - id: r.summary-stars.live
    tags: [live]
    live:
      title: The stars that a p-value earns
      stories:
        - {y_label: Price, x_label: Garden, xs: [20, 300], base: 280, noise: 40}
        - {y_label: Pulse, x_label: Coffee, xs: [0, 6], base: 66, noise: 7}
        - {y_label: Score, x_label: Sleep, xs: [5, 9], base: 30, noise: 6}
      draw:
        n: integer(25, 70)
        band: integer(1, 5)
        lows: '[0.000002, 0.0012, 0.012, 0.053, 0.11]'
        highs: '[0.0009, 0.009, 0.047, 0.095, 0.6]'
        target: exp(uniform(log(lows[band]), log(highs[band])))
        x: uniform(xs[1], xs[2], n)
        e: normal(0, noise, n)
        flat: lm(e ~ x)
        y: base * uniform(0.9, 1.1) + flat.residuals + t_quantile(1 - target / 2, n - 2) * flat.se[2] * x
        fit: lm(y ~ x)
      givens:
        out: summary(fit, show = "")
        p: out.p[2]
      text: |
        The significance marks have been cut from this `summary()`.

        <<out>>
      parts:
        - ask: Which mark does R print beside `<<fit.terms[2]>>`?
          choices:
            - {text: '`***`', when: p < 0.001, why: Three stars need a p-value below 0.001.}
            - {text: '`**`', when: 0.001 < p < 0.01, why: Two stars are for a p-value from 0.001 to 0.01.}
            - {text: '`*`', when: 0.01 < p < 0.05, why: One star is for a p-value from 0.01 to 0.05.}
            - {text: A dot, when: 0.05 < p < 0.1, why: A dot is for a p-value from 0.05 to 0.1.}
            - {text: No mark, when: p > 0.1, why: Only a p-value above 0.1 goes unmarked.}
          hint: The cuts are at 0.001, 0.01, 0.05 and 0.1.
          explain: >-
            The p-value is <<p>>, and the cuts are at 0.001, 0.01, 0.05 and 0.1. The mark grades the
            evidence, not the size of the effect.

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

  - id: r.summary-fit.live
    tags: [live]
    live:
      title: The sample size, R² and F from the foot of summary()
      stories:
        - {y_label: Price, a_label: Area, b_label: Garden, as: [50, 180], bs: [20, 300], ys: [150, 520]}
        - {y_label: Yield, a_label: Nitrogen, b_label: Water, as: [40, 160], bs: [10, 60], ys: [50, 95]}
        - {y_label: Score, a_label: Sleep, b_label: Revision, as: [5, 9], bs: [2, 25], ys: [38, 92]}
      draw:
        d: simulate(integer(12, 30), 2, signal = 0)
        a: rescale(d.x1, as[1], as[2])
        b: rescale(d.x2, bs[1], bs[2])
        y: rescale(uniform(0.5, 1) * d.x1 + uniform(0.4, 0.9) * d.x2 + d.y, ys[1], ys[2])
      givens:
        out: summary(lm(y ~ a + b), hide = "r2 f", show = "fit")
        p: out.f_df1
        df: out.df_resid
        r2_adj: out.adj_r2
      require: 0.25 < r2_adj < 0.75
      text: <<out>>
      steps:
        n: {value: df + p + 1, note: The residual degrees of freedom are $n - p - 1$.}
        r2: {value: 1 - (1 - r2_adj) * df / (n - 1), note: Undo the adjustment.}
        F: (r2 / p) / ((1 - r2) / df)
      parts:
        - ask: How many observations were used?
          answer: n
          exact: true
          mistakes:
            - {name: forgot the intercept, value: df + p, why: The intercept costs a degree of freedom too.}
            - {name: gave the degrees of freedom, value: df, why: Add back one for each coefficient.}
          explain: Each of the <<p + 1>> coefficients uses up one degree of freedom.
        - ask: What is the hidden multiple $R^2$?
          answer: r2
          decimals: 3
          mistakes:
            - {name: adjusted twice, value: 1 - (1 - r2_adj) * (n - 1) / df, why: That adjusts again. $R^2$ is above adjusted $R^2$.}
            - {name: gave the unexplained share, value: 1 - r2, when: abs(r2 - 0.5) > 0.01, why: That is RSS / TSS. Take it from 1.}
          explain: The model explains <<percent(round(r2, 2))>> of the variation in the response.
        - ask: What is the hidden F statistic?
          answer: F
          decimals: 1
          mistakes:
            - {name: used adjusted R², value: (r2_adj / p) / ((1 - r2_adj) / df), why: 'F is built from the multiple $R^2$, not the adjusted one.'}
            - {name: left out the degrees of freedom, value: r2 / (1 - r2), why: 'Divide each share by its degrees of freedom, <<p>> and <<df>>.'}
          explain: With no relationship, F would be near 1.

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

  - id: r.missing.live
    tags: [live]
    live:
      title: Rows and degrees of freedom when values are missing
      stories:
        - {y: pulse, x: age, others: [weight, sleep, coffee], unused: height}
        - {y: price, x: area, others: [rooms, age, garden], unused: tax}
        - {y: yield, x: rain, others: [sun, nitrogen, slope], unused: cost}
      givens:
        rows: integer(60, 240)
        p: length(others) + 1 - integer(0, 2)
        na_y: integer(5, 14)
        na_x: integer(5, 14)
        both: integer(2, 4)
        na_unused: integer(5, 20)
      text: >-
        The data frame `d` has <<rows>> rows of numbers. `<<y>>` is `NA` in <<na_y>> rows and `<<x>>` in
        <<na_x>>; these counts include <<both>> rows that lack both. In <<na_unused>> other rows, only
        `<<unused>>` is `NA`. Nothing else is missing. You fit a model with <<p>> predictors:


        `lm(<<y>> ~ <<x>> + <<others[1]>><<if(p > 2, " + ", "")>><<if(p > 2, others[2], "")>><<if(p > 3, " + ", "")>><<if(p > 3, others[3], "")>>, data = d)`
      symbols: {na_y: m_y, na_x: m_x, both: 'm_{xy}'}
      steps:
        deleted:
          value: na_y + na_x - both
          note: A row goes if it lacks any variable of the model. A row that lacks two goes only once.
        df: rows - deleted - p - 1
      parts:
        - ask: How many observations does `summary()` report as deleted due to missingness?
          answer: deleted
          exact: true
          mistakes:
            - {name: counted rows twice, value: na_y + na_x, why: The <<both>> rows that lack both values are in both counts.}
            - {name: dropped rows for an unused column, value: deleted + na_unused, why: '`<<unused>>` is not in the model, so its gaps cost nothing.'}
            - {name: dropped only missing responses, value: na_y, why: A row with a missing predictor goes too.}
          hint: Count each row once if it lacks a variable that the formula names.
          explain: The fit uses the other <<rows - deleted>> rows.
        - ask: How many residual degrees of freedom does it report?
          answer: df
          exact: true
          mistakes:
            - {name: counted the deleted rows, value: rows - p - 1, why: Only the rows used in the fit count.}
            - {name: forgot the intercept, value: rows - deleted - p, why: The intercept costs a degree of freedom too.}
          explain: That is the rows used, less the <<p + 1>> coefficients.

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

  - id: r.predict-prediction.live
    tags: [live]
    live:
      title: From predict()'s confidence interval to its prediction interval
      stories:
        - {y: rent (€), case: flat, one: rent of one particular flat, many: mean rent of all flats, at: of 60 m², centre: 700, noise: 60}
        - {y: weight (g), case: trout, one: weight of one particular trout, many: mean weight of all trout, at: 30 cm long, centre: 320, noise: 28}
        - {y: price (€1000), case: house, one: price of one particular house, many: mean price of all houses, at: of 120 m², centre: 380, noise: 36}
      draw:
        df: integer(10, 28)
        single: pick(true, false)
        half: t_quantile(0.975, df) * noise * uniform(0.3, 0.5)
      givens:
        t_star: round(t_quantile(0.975, df), 2)
        rse: round(noise * uniform(0.9, 1.1), 1)
        fit: round(centre * uniform(0.85, 1.15), 1)
        upr: round(fit + half, 1)
        lwr: round(2 * fit - upr, 1)
      text: |
        A model of <<y>> has residual standard error <<rse>>, and $t^* = <<t_star>>$ for 95%. `new` holds one <<case>> <<at>>.

        ```text
        > round(predict(fit, new, interval = "confidence"), 1)
            fit   lwr   upr
        1 <<fit>> <<lwr>> <<upr>>
        ```
      symbols: {fit: \hat y_0, rse: \hat\sigma}
      steps:
        se: (upr - fit) / t_star
        margin:
          value: t_star * sqrt(se^2 + rse^2)
          note: A new case adds its own error variance to the variance of the fitted mean.
      parts:
        - ask: You want a range for the <<if(single, one, many)>> <<at>>. Is this the right interval?
          choices:
            - {text: 'Yes', when: not single, why: This interval is for the mean. A single <<case>> has its own error too.}
            - {text: 'No, it is too narrow', when: single, why: 'A mean has no error of its own to add, so the confidence interval fits.'}
            - {text: 'No, it is too wide', why: The confidence interval is the narrower of the two.}
          hint: Is the question about a mean, or about one case?
          explain: '`"confidence"` is for the mean response, and `"prediction"` for one new case.'
        - ask: What is the standard error of the fitted mean?
          answer: se
          decimals: 1
          mistakes:
            - {name: left out t*, value: upr - fit, why: 'That is the margin, which is $t^*$ standard errors.'}
            - {name: used the whole width, value: (upr - lwr) / t_star, why: The margin is half the interval's width.}
          explain: '`predict()` gives it directly with `se.fit = TRUE`.'
        - ask: With `interval = "prediction"`, how far above `fit` would `upr` be?
          answer: margin
          decimals: 0
          mistakes:
            - {name: added standard errors, value: t_star * (se + rse), why: 'Variances add, not standard deviations.'}
            - {name: left out the error of the fit, value: t_star * rse, why: The fitted mean is uncertain too. Add its variance.}
          explain: The prediction interval runs from <<round(fit - margin)>> to <<round(fit + margin)>>, about the same centre.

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

  - id: r.hatvalues.live
    tags: [live]
    live:
      title: A missing leverage in hatvalues()
      stories:
        - {y: rent, a: area, b: storey}
        - {y: yield, a: rain, b: sun}
        - {y: pulse, a: age, b: weight}
      draw:
        p: integer(1, 2)
        d: simulate(6, p)
        h: round(lm(y ~ ., d).leverage, 2)
      givens:
        p: p
        h1: round(h[1], 2)
        h2: round(h[2], 2)
        h3: round(h[3], 2)
        h4: round(h[4], 2)
        h5: round(h[5], 2)
      require: sum(h) == p + 1 and max(h) < 0.95 and sort(h)[6] > sort(h)[5] + 0.02
      text: |
        A model with <<p>> <<if(p == 1, "predictor", "predictors")>> is fitted to six rows.

        ```text
        > fit <- lm(<<y>> ~ <<a>><<if(p == 2, " + ", "")>><<if(p == 2, b, "")>>, data = d)
        > round(hatvalues(fit), 2)
           1    2    3    4    5    6
        <<h1>> <<h2>> <<h3>> <<h4>> <<h5>>  ???
        ```
      steps:
        shown: h1 + h2 + h3 + h4 + h5
        h6: {value: p + 1 - shown, note: The leverages add up to the number of coefficients.}
      parts:
        - ask: What is the hidden leverage?
          answer: h6
          decimals: 2
          mistakes:
            - {name: gave the average leverage, value: (p + 1) / 6, why: That is the average. The six must add up to $p + 1$.}
            - {name: forgot the intercept, value: p - shown, why: 'They add up to $p + 1$, since the intercept is a coefficient too.'}
          hint: The leverages add up to the number of coefficients.
          explain: The average leverage is <<p + 1>>/6 = <<round((p + 1) / 6, 2)>>.
        - ask: Which row's response has the most pull on its own fitted value?
          choices:
            - {text: Row 1, when: which_max(h) == 1, why: Another row has a larger leverage.}
            - {text: Row 2, when: which_max(h) == 2, why: Another row has a larger leverage.}
            - {text: Row 3, when: which_max(h) == 3, why: Another row has a larger leverage.}
            - {text: Row 4, when: which_max(h) == 4, why: Another row has a larger leverage.}
            - {text: Row 5, when: which_max(h) == 5, why: Another row has a larger leverage.}
            - {text: Row 6, when: which_max(h) == 6, why: Another row has a larger leverage.}
          hint: The leverage $h_i$ is the weight of $y_i$ in $\hat y_i$.
          explain: It has the largest leverage. Raising its response by 1 would raise its fitted value by <<round(max(h), 2)>>.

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

  - id: r.vif.live
    tags: [live]
    live:
      title: What car::vif() will print, from R output
      stories:
        - {y: price, a_label: area, b_label: Rooms, c_label: Garden, as: [50, 180], bs: [2, 8], cs: [20, 300]}
        - {y: fuel, a_label: weight, b_label: Power, c_label: Length, as: [950, 2000], bs: [55, 190], cs: [360, 490]}
        - {y: pulse, a_label: waist, b_label: Weight, c_label: Hips, as: [68, 112], bs: [55, 105], cs: [88, 120]}
      draw:
        d: simulate(integer(14, 30), 3, collinearity = pick(uniform(0.6, 0.8), uniform(0.87, 0.94)))
        a: rescale(d.x1, as[1], as[2])
        b: rescale(d.x2, bs[1], bs[2])
        c: rescale(d.x3, cs[1], cs[2])
        others: lm(a ~ b + c)
      givens:
        out: summary(others, show = "fit")
        r2_j: out.r2
      require: 0.4 < r2_j < 0.94 and abs(vif - 5) > 0.2
      text: |
        `fit` is `lm(<<y>> ~ <<a_label>> + <<others.terms[2]>> + <<others.terms[3]>>)`. The output below is from another fit, `lm(<<others.formula>>)`.

        <<out>>
      steps:
        vif: 1 / (1 - r2_j)
      parts:
        - ask: What does `car::vif(fit)` give for `<<a_label>>`?
          answer: vif
          decimals: 2
          mistakes:
            - {name: used adjusted R², value: 1 / (1 - out.adj_r2), why: 'The VIF uses the multiple $R^2$, not the adjusted one.'}
            - {name: squared R² again, value: 1 / (1 - r2_j^2), why: $R^2_j$ is already a square; do not square it again.}
            - {name: gave the tolerance, value: 1 - r2_j, why: 'That is the tolerance, $1 - R^2_j$. The VIF is its reciprocal.'}
          explain: The output regresses `<<a_label>>` on the other predictors, so its $R^2$ is the $R_j^2$ that a VIF needs.
        - ask: Is that above the lower of the two customary warning levels?
          choices:
            - {text: 'Yes, it warns of collinearity', when: vif > 5, why: The lower level is 5.}
            - {text: 'No, it is below that level', when: vif <= 5, why: 'The lower level is 5, and the higher one 10.'}
          hint: The customary levels are 5 and 10.
          explain: The level is only a convention. This standard error is <<round(sqrt(vif), 1)>> times what it would be with no collinearity.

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

  - id: r.log.live
    tags: [live]
    live:
      title: Predict from a model with log(x)
      stories:
        - {y_label: Species, x_label: area, what: the number of species, of: an island's area (km²), low: 5, high: 900, a: 12, b: 9, noise: 5}
        - {y_label: Sales, x_label: adverts, what: weekly sales, of: the number of adverts, low: 4, high: 200, a: 90, b: 35, noise: 14}
        - {y_label: Speed, x_label: practice, what: typing speed (words a minute), of: practice (hours), low: 5, high: 400, a: 10, b: 8, noise: 4}
      draw:
        x: exp(uniform(log(low), log(high), integer(20, 50)))
        y: normal(a + b * uniform(0.8, 1.2) * log(x), noise)
        fit: lm(y ~ log(x))
      givens:
        out: summary(fit, show = "")
        b0: out.coef[1]
        b1: out.coef[2]
        x0: 10 * integer(2, high / 20)
      text: |
        R fits `<<fit.formula>>`, to predict <<what>> from <<of>>.

        <<out>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1}
      steps:
        y_hat: b0 + b1 * log(x0)
        change: {value: b1 * log(2), note: 'Doubling $x$ adds $\ln 2$ to its logarithm, wherever it starts.'}
      parts:
        - ask: What does `predict()` give at `<<x_label>> = <<x0>>`?
          answer: y_hat
          decimals: 1
          mistakes:
            - {name: used base-10 logs, value: b0 + b1 * log10(x0), why: In R `log()` is the natural logarithm.}
            - {name: left out the log, value: b0 + b1 * x0, why: 'The slope multiplies the logarithm of <<x0>>, not <<x0>> itself.'}
          explain: '`predict()` takes the predictor in its own units, and applies the log itself.'
        - ask: By how much does the prediction rise when the predictor doubles?
          answer: change
          decimals: 1
          mistakes:
            - {name: doubled the slope, value: 2 * b1, why: 'Doubling $x$ adds $\ln 2$ to its logarithm, not 2.'}
            - {name: gave the slope itself, value: b1, why: That is the rise when $x$ is multiplied by $e = 2.718$.}
            - {name: used base-10 logs, value: b1 * log10(2), why: In R `log()` is the natural logarithm.}
          explain: Every doubling adds the same amount, so each further unit adds less than the last.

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
      stories:
        - {y_label: Price, x1_label: Area, x2_label: Rooms, x3_label: Storey, x4_label: Age, noise: 9}
        - {y_label: Yield, x1_label: Rain, x2_label: Sun, x3_label: Nitrogen, x4_label: Potash, noise: 3}
        - {y_label: Pulse, x1_label: Age, x2_label: Weight, x3_label: Sleep, x4_label: Coffee, noise: 6}
      draw:
        d: simulate(integer(20, 50), 4, signal = uniform(0.3, 0.7), sigma = noise)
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

  - id: r.factors.live
    tags: [live]
    live:
      title: Count the coefficients of a formula
      givens:
        terms: pick("x + z", "x * z", "x:z", "x + I(x^2)", "x + x^2", "poly(x, 3)", "log(x)")
        join: pick("+", "*")
        L: integer(3, 6)
        n: integer(60, 150)
      text: >-
        `d` has <<n>> complete rows. `x` and `z` are numeric, and `g` is a factor with <<L>> levels.
        No column of the design is redundant.


        `lm(y ~ <<if(join == "*" and any(terms == ["x + z", "x + I(x^2)", "x + x^2"]), "(", "")>><<terms>><<if(join == "*" and any(terms == ["x + z", "x + I(x^2)", "x + x^2"]), ")", "")>> <<join>> g, data = d)`
      steps:
        k:
          value: if(terms == "x * z" or terms == "poly(x, 3)", 3, if(terms == "x + z" or terms == "x + I(x^2)", 2, 1))
          note: >-
            Count the columns that `<<terms>>` makes.
            <<if(terms == "x + x^2", "Outside `I()`, `x^2` is just `x`.", if(terms == "x * z", "They are `x`, `z` and `x:z`.", if(terms == "x:z", "The colon gives the product alone.", "")))>>
        dummies: L - 1
        count:
          value: if(join == "*", 1 + k + dummies + k * dummies, 1 + k + dummies)
          note: Add the intercept<<if(join == "*", ", and a product of each column with each dummy", "")>>.
        df: n - count
      parts:
        - ask: How many coefficients does this fit have, with the intercept?
          answer: count
          exact: true
          mistakes:
            - {name: forgot the intercept, value: count - 1, why: R adds an intercept unless the formula removes it.}
            - name: gave every level a dummy
              value: if(join == "*", 1 + k + L + k * L, 1 + k + L)
              why: The baseline level has no dummy, so <<L>> levels make <<L - 1>>.
            - name: left out the products
              value: 1 + k + dummies
              when: join == "*"
              why: The star also multiplies each numeric column by each dummy.
          hint: Count the numeric columns, then the dummies, then any products of the two, then the intercept.
          explain: That is the length of `coef(fit)`, and the number of columns of the design matrix.
        - ask: How many residual degrees of freedom are left?
          answer: df
          exact: true
          mistakes:
            - {name: counted the intercept twice, value: df - 1, why: The intercept is already among the coefficients.}
          explain: Each coefficient uses up one degree of freedom.

  - id: r.anova.live-one-model
    tags: [live]
    live:
      title: Fill in the anova() table of one model
      stories:
        - {y_label: Yield, x_label: Rain, group_label: Variety, ys: [50, 95]}
        - {y_label: Score, x_label: Revision, group_label: School, ys: [38, 92]}
        - {y_label: Pulse, x_label: Age, group_label: Diet, ys: [54, 92]}
      draw:
        d: simulate(integer(20, 45), 1, signal = 0.4, groups = integer(3, 5), group_effect = uniform(0.3, 0.7))
        y: rescale(d.y, ys[1], ys[2])
        x: d.x1
        group: d.group
        fit: lm(y ~ x + group)
      givens:
        out: anova(fit, hide = "ms f p")
        ss_x: out.ss[1]
        ss_g: out.ss[2]
        rss: out.ss[3]
        df_g: out.df[2]
        df: out.df[3]
      require: F > 1.2
      text: |
        `anova(fit)` splits the total sum of squares among the terms, in order.

        <<out>>
      symbols: {ss_x: '\mathrm{SS}_1', ss_g: '\mathrm{SS}_2', df_g: '\mathrm{df}_2'}
      steps:
        mse: rss / df
        F: (ss_g / df_g) / mse
        tss: ss_x + ss_g + rss
        r2: 1 - rss / tss
      parts:
        - ask: What is the `Mean Sq` of the residuals?
          answer: mse
          mistakes:
            - {name: gave the RSE, value: sqrt(mse), why: That is the residual standard error. The mean square is its square.}
            - {name: divided by n, value: rss / (df + df_g + 2), why: Divide by the row's own degrees of freedom.}
          explain: It estimates $\sigma^2$. Its root, <<signif(sqrt(mse), 3)>>, is the residual standard error.
        - ask: What is the `F value` of `<<out.terms[2]>>`?
          answer: F
          decimals: 2
          mistakes:
            - {name: did not divide by q, value: ss_g / mse, why: 'Divide its sum of squares by its <<df_g>> degrees of freedom first.'}
            - {name: left out the degrees of freedom, value: ss_g / rss, why: 'F is a ratio of mean squares, not of sums of squares.'}
          explain: This tests all <<df_g>> dummies of the factor at once, given the term above it.
        - ask: What is the model's $R^2$?
          answer: r2
          decimals: 2
          also: [(ss_x + ss_g) / tss]
          mistakes:
            - {name: gave the unexplained share, value: rss / tss, why: That is RSS / TSS. Take it from 1.}
            - {name: counted one term only, value: ss_g / tss, why: Both terms count towards the explained sum of squares.}
          explain: The `Sum Sq` column adds up to TSS, and its last entry is the RSS.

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
