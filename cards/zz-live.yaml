deck: "Linear regression::Live problems"
tags: [live]
cards:
  - id: fit.r2-formula.live
    live:
      title: R² from the sums of squares
      stories:
        - {who: An engineer, y: fuel use (litres per 100 km), x: weight, rows: cars, sigma: 1.1}
        - {who: A botanist, y: height (cm), x: hours of light, rows: seedlings, sigma: 2.4}
        - {who: A teacher, y: exam score, x: hours of study, rows: students, sigma: 7}
        - {who: A farmer, y: yield (tonnes per hectare), x: rainfall, rows: fields, sigma: 0.9}
        - {who: A coach, y: race time (minutes), x: weekly distance, rows: runners, sigma: 3}
      draw:
        n: integer(15, 60)
        fit: lm(y ~ x1, simulate(n, 1, signal = uniform(0.2, 0.9), sigma = sigma))
      givens:
        rss: round(fit.rss, 1)
        tss: round(fit.tss, 1)
      require: 0.1 < r2 < 0.97
      text: >-
        <<who>> regresses <<y>> on <<x>> for <<n>> <<rows>>. The residual sum of squares is
        RSS = <<rss>> and the total sum of squares is TSS = <<tss>>.
      steps:
        r2: 1 - rss / tss
      parts:
        - ask: What is $R^2$?
          answer: r2
          also: (tss - rss) / tss
          decimals: 3
          mistakes:
            - name: gave the unexplained share
              value: rss / tss
              why: RSS / TSS is the share left unexplained; $R^2$ is one minus that.
            - name: divided by RSS
              value: (tss - rss) / rss
              why: You divided the explained part by RSS; a share of the total is divided by TSS.
            - name: gave r for R²
              value: sqrt(r2)
              why: That is the size of the correlation $r$; $R^2$ needs no square root.
          explain: The line explains <<percent(round(r2, 3))>> of the variation in <<y>>.

  - id: mlr.adjusted-r2-formula.live
    live:
      title: Adjusted R² from the sums of squares
      stories:
        - {who: An estate agent, y: sale price (thousands of euros), rows: houses, sigma: 9}
        - {who: A doctor, y: blood pressure (mmHg), rows: patients, sigma: 7}
        - {who: A brewer, y: bitterness (IBU), rows: batches, sigma: 3}
        - {who: An ecologist, y: trunk diameter (cm), rows: oaks, sigma: 4}
        - {who: A planner, y: journey time (minutes), rows: bus routes, sigma: 2.5}
      draw:
        n: integer(12, 40)
        p: integer(2, 6)
        fit: lm(y ~ ., simulate(n, p, signal = uniform(0.3, 0.8), sigma = sigma))
      givens:
        rss: round(fit.rss, 1)
        tss: round(fit.tss, 1)
        n: n
        p: p
      require: r2_adj > 0.15
      text: >-
        <<who>> models <<y>> for n = <<n>> <<rows>>, with an intercept and p = <<p>> predictors.
        The fit has RSS = <<rss>> and TSS = <<tss>>.
      steps:
        df: n - p - 1
        r2_adj: 1 - (rss / df) / (tss / (n - 1))
        r2: 1 - rss / tss
      parts:
        - ask: What is the adjusted $R^2$?
          answer: r2_adj
          also:
            - 1 - (1 - r2) * ((n - 1) / df)
            - 1 - (1 - r2) * (n - 1) / df
          decimals: 3
          mistakes:
            - name: gave plain R²
              value: r2
              why: That is plain $R^2$. Divide each sum of squares by its degrees of freedom first.
            - name: forgot the intercept's degree of freedom
              value: 1 - (rss / (n - p)) / (tss / (n - 1))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: divided TSS by n
              value: 1 - (rss / df) / (tss / n)
              why: You divided TSS by $n$; it has $n - 1$ degrees of freedom.
            - name: gave the unexplained share
              value: (rss / df) / (tss / (n - 1))
              why: That is the ratio of the two variances; subtract it from one.
          explain: >-
            Plain $R^2$ is <<round(r2, 3)>>. The adjusted value is lower, because it charges for
            each of the <<p>> predictors.

  - id: test.f-formula.live
    live:
      title: The overall F statistic from the sums of squares
      stories:
        - {who: A chemist, y: reaction yield (%), rows: runs, sigma: 3}
        - {who: An analyst, y: weekly sales (thousands), rows: shops, sigma: 5}
        - {who: A vet, y: weight gain (kg), rows: calves, sigma: 4}
        - {who: A hydrologist, y: river flow (m³/s), rows: catchments, sigma: 2}
        - {who: A psychologist, y: memory score, rows: volunteers, sigma: 6}
      draw:
        n: integer(14, 45)
        p: integer(2, 5)
        fit: lm(y ~ ., simulate(n, p, signal = uniform(0.1, 0.7), sigma = sigma))
      givens:
        rss: round(fit.rss, 1)
        tss: round(fit.tss, 1)
        n: n
        p: p
      require: 1 < F < 60
      text: >-
        <<who>> models <<y>> for n = <<n>> <<rows>>, with an intercept and p = <<p>> predictors.
        The fit has RSS = <<rss>> and TSS = <<tss>>.
      steps:
        df: n - p - 1
        msr: {value: (tss - rss) / p, note: 'The variation explained, per predictor:'}
        mse: {value: rss / df, note: 'The variation left, per residual degree of freedom:'}
        F: msr / mse
        r2: 1 - rss / tss
      parts:
        - ask: What is the $F$ statistic for the hypothesis that every slope is zero?
          answer: F
          also:
            - (r2 / p) / ((1 - r2) / df)
            - (tss - rss) / rss * (df / p)
          decimals: 2
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: msr / (rss / (n - p))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: counted the intercept as a slope
              value: ((tss - rss) / (p + 1)) / mse
              why: The test leaves the intercept out, so the explained part is divided by $p$.
            - name: ignored the degrees of freedom
              value: (tss - rss) / rss
              why: $F$ compares mean squares. Divide each sum by its degrees of freedom first.
            - name: used TSS as the explained part
              value: (tss / p) / mse
              why: The explained part is TSS − RSS, not TSS.
          explain: >-
            With no real slopes, $F$ would be near 1. On <<p>> and <<df>> degrees of freedom the 5%
            critical value is <<round(f_quantile(0.95, p, df), 2)>>, so this
            <<if(F > f_quantile(0.95, p, df), "is", "is not")>> evidence that some predictor matters.

  - id: collin.vif-formula.live
    live:
      title: The variance inflation factor from an auxiliary R²
      stories:
        - {y: house prices, x: floor area}
        - {y: fuel use, x: engine size}
        - {y: blood pressure, x: waist size}
        - {y: crop yield, x: rainfall}
        - {y: salaries, x: years of experience}
      draw:
        p: integer(3, 5)
        d: simulate(integer(30, 80), p, collinearity = uniform(0.45, 0.95))
        others: lm(x1 ~ . - y, d)
      givens:
        r2_j: round(others.r2, 3)
      require: 0.2 < r2_j < 0.96
      text: >-
        A model of <<y>> has <<p>> predictors. Regressing one of them, <<x>>, on the
        others gives $R^2_j = <<r2_j>>$.
      steps:
        vif: 1 / (1 - r2_j)
      parts:
        - ask: What is the variance inflation factor (VIF) of <<x>>?
          answer: vif
          decimals: 2
          mistakes:
            - name: gave the tolerance
              value: 1 - r2_j
              why: That is the tolerance, $1 - R^2_j$. The VIF is its reciprocal.
            - name: squared R² again
              value: 1 / (1 - r2_j^2)
              why: $R^2_j$ is already a square; do not square it again.
            - name: inverted R²
              value: 1 / r2_j
              why: Divide by the share that the others leave unexplained, $1 - R^2_j$.
            - name: gave the root of the VIF
              value: sqrt(vif)
              why: That is the factor on the standard error. The VIF is the factor on the variance.
          explain: >-
            The variance of this coefficient is <<round(vif, 2)>> times what it would be if <<x>> were
            uncorrelated with the others, so its standard error is <<round(sqrt(vif), 2)>> times as large.

  - id: diag.leverage-formula.live
    live:
      title: The leverage of one point in simple regression
      stories:
        - {y: stopping distance, x: speed (km/h), rows: cars, low: 25, high: 95}
        - {y: ice-cream sales, x: temperature (°C), rows: days, low: 12, high: 34}
        - {y: lung capacity, x: age (years), rows: adults, low: 21, high: 74}
        - {y: timber volume, x: trunk diameter (cm), rows: trees, low: 20, high: 55}
        - {y: rent, x: floor area (m²), rows: flats, low: 30, high: 110}
      draw:
        n: integer(10, 30)
        d: simulate(n, 1)
        xs: round(rescale(d.x1, low * uniform(1, 1.2), high * uniform(0.85, 1)))
        fit: lm(y ~ xs, d)
        i: pick(which(fit.leverage > 1.4 / n))
      givens:
        n: n
        x_i: xs[i]
        x_bar: round(mean(xs), 1)
        sxx: round(sum((xs - mean(xs))^2), 1)
      text: >-
        A line is fitted to predict <<y>> from <<x>> for n = <<n>> <<rows>>. The predictor has mean
        $\bar{x} = <<x_bar>>$ and $S_{xx} = \sum (x_j - \bar{x})^2 = <<sxx>>$. One observation has
        $x_i = <<x_i>>$.
      steps:
        h_i: 1 / n + (x_i - x_bar)^2 / sxx
      parts:
        - ask: What is that observation's leverage, $h_i$?
          answer: h_i
          decimals: 3
          mistakes:
            - name: left out 1/n
              value: (x_i - x_bar)^2 / sxx
              why: You left out $1/n$, the leverage that even a point at the mean has.
            - name: did not square the distance
              value: 1 / n + (x_i - x_bar) / sxx
              why: The distance from the mean must be squared.
            - name: did not centre x
              value: 1 / n + x_i^2 / sxx
              why: Leverage depends on the distance from the mean; subtract $\bar{x}$ first.
          explain: >-
            The average leverage is $2/n = <<round(2 / n, 3)>>$, and this point has
            <<round(h_i * n / 2, 1)>> times that.

  - id: slr.slope-formula.live
    live:
      title: Slope and intercept from a tiny table
      stories:
        - {x_label: Hours of practice, y_label: Pieces learnt, sign: 1, base: 4}
        - {x_label: Age (years), y_label: Price (thousands), sign: -1, base: 32}
        - {x_label: Week, y_label: Height (cm), sign: 1, base: 8}
      givens:
        x: sort(distinct(1, 9, 4))
        y: round(base + sign * uniform(1, 2.5) * x + normal(0, 1.2, 4))
      require:
        - mod(sum(x), 4) == 0
        - mod(sum(y), 2) == 0 and min(y) > 0
        - sign * b1 > 0.3
      text: |
        Fit a least-squares line to predict the second column, $y$, from the first, $x$.

        <<table(x, y)>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1}
      steps:
        x_bar: mean(x)
        y_bar: mean(y)
        sxy: sum((x - x_bar) * (y - y_bar))
        sxx: sum((x - x_bar)^2)
        b1: sxy / sxx
        b0: y_bar - b1 * x_bar
      parts:
        - ask: What is the slope?
          answer: b1
          decimals: 2
          mistakes:
            - name: regressed x on y
              value: sxy / sum((y - y_bar)^2)
              why: You divided by $S_{yy}$, which gives the slope of $x$ on $y$.
          explain: The fitted $y$ <<if(b1 > 0, "rises", "falls")>> by <<round(abs(b1), 2)>> for each unit of $x$.
        - ask: What is the intercept?
          answer: b0
          decimals: 1
          mistakes:
            - name: added the slope's term
              value: y_bar + b1 * x_bar
              why: The line passes through $(\bar{x}, \bar{y})$, so subtract $\hat\beta_1 \bar{x}$.
          explain: The line is $\hat{y} = <<round(b0, 1)>> + <<round(b1, 2)>>x$.

  - id: r.summary-table.live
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

  - id: r.anova.live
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

  - id: matrix.solution.live
    live:
      title: Coefficients from the normal equations
      draw:
        x: sort(distinct(-2, 4, 3))
      givens:
        X: cbind(1, x)
        y: integer(0, 8, 3)
      require: abs(beta[2]) > 0.2
      text: |
        Find $\hat\beta = (X^\top X)^{-1} X^\top y$ for

        $$X = <<X>>, \quad y = <<y>>$$
      symbols: {beta: \hat\beta}
      steps:
        A: t(X) %*% X
        v: t(X) %*% y
        beta: solve(A) %*% v
      parts:
        - ask: What is the slope, the second entry of $\hat\beta$?
          answer: beta[2]
          decimals: 2
          mistakes:
            - name: ignored the off-diagonal entries
              value: v[2] / A[2, 2]
              when: A[1, 2] != 0
              why: You inverted only the diagonal of $X^\top X$; that works only when $x$ is centred.
          explain: This $\hat\beta$ makes the residuals orthogonal to both columns of $X$.

  - id: diag.residual-plot.live
    live:
      title: Read a residual plot
      draw:
        kind: pick("healthy", "curved", "funnel", "outlier", "leverage")
        d: patterned(kind, 45)
        x: d.x
        y: rescale(d.y, integer(10, 30), integer(60, 90))
        fit: lm(y ~ x)
      text: <<plot(fit.fitted, fit.residuals)>>
      parts:
        - ask: What does this residual plot show?
          choices:
            - {text: Nothing amiss, when: kind == "healthy", why: A healthy plot is an even band about zero.}
            - {text: A curved relationship, when: kind == "curved", why: Curvature shows as a U or an arch.}
            - {text: Unequal variance, when: kind == "funnel", why: Unequal variance shows as a funnel.}
            - {text: An outlier, when: kind == "outlier", why: An outlier lies far above or below the rest.}
            - {text: A high-leverage point, when: kind == "leverage", why: Such a point lies far to one side.}
          hint: Look for a bend, a change in spread, or one point that stands apart.
          explain: Under a sound model, the residuals have no trend and the same spread throughout.

  - id: diag.outlier-vs-leverage.live
    live:
      title: Outlier or high leverage, from a scatter plot
      draw:
        kind: pick("outlier", "leverage")
        d: patterned(kind, 30)
        x: rescale(d.x, 5, 50)
        y: rescale(d.y, 20, 80)
        fit: lm(y ~ x)
        odd: if(kind == "outlier", which_max(abs(fit.residuals)), which_max(x))
      text: <<plot(x, y, line = fit, mark = odd)>>
      parts:
        - ask: What is the marked point?
          choices:
            - {text: An outlier with low leverage, when: kind == "outlier"}
            - {text: A high-leverage point that is no outlier, when: kind == "leverage"}
            - Both an outlier and a high-leverage point
          hint: Leverage is about $x$ alone. Being an outlier is about the gap to the line.
          explain: >-
            Its leverage is <<round(fit.leverage[odd], 2)>> against an average of <<round(2 / 30, 2)>>,
            and its studentized residual is <<round(fit.rstudent[odd], 1)>>.

  - id: collin.correlation-matrix.live
    live:
      title: The most collinear pair in a correlation matrix
      data:
        file: data/penguins.csv
        columns: [bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g]
      stories: {a_label: Bill length, b_label: Bill depth, c_label: Flipper, d_label: Mass}
      draw:
        birds: sample(data, integer(30, 80))
        a: birds.bill_length_mm
        b: birds.bill_depth_mm
        c: birds.flipper_length_mm
        d: birds.body_mass_g
      givens:
        r: round(cor(c, d), 2)
      require: r == round(max(abs(cor(cbind(a, b, c, d)) - identity(4))), 2)
      text: |
        These are the correlations among four measurements of <<nrow(birds)>> Palmer penguins.

        <<correlations(a, b, c, d)>>
      steps:
        vif: 1 / (1 - r^2)
      parts:
        - ask: >-
            The strongest is $r = <<r>>$. If only that pair were used as predictors, what would
            be the VIF of each?
          answer: vif
          decimals: 2
          mistakes:
            - name: did not square r
              value: 1 / (1 - r)
              why: With two predictors, $R^2_j$ is $r^2$, not $r$.
          explain: Each coefficient's standard error is <<round(sqrt(vif), 1)>> times what it would be with $r = 0$.

  - id: knn.formula.live
    live:
      title: A KNN prediction by hand
      givens:
        x: sort(distinct(1, 25, 7))
        y: round(10 + 0.8 * x + normal(0, 4, 7))
        x0: integer(4, 22)
        K: integer(2, 4)
      require: min(y) > 0
      text: <<table(x, y)>>
      symbols: {near: N_0}
      steps:
        near: {value: 'sort(nearest(x, x0, K))', note: 'The rows whose $x$ is nearest to <<x0>>:'}
        y_hat: mean(y[near])
      parts:
        - ask: What does KNN regression with $K = <<K>>$ predict at $x_0 = <<x0>>$?
          answer: y_hat
          decimals: 1
          hint: Find the <<K>> rows whose $x$ is nearest to <<x0>>, and average their $y$.
          mistakes:
            - name: averaged x
              value: mean(x[near])
              why: The $x$ values pick the neighbours; it is their $y$ values that are averaged.
          explain: KNN assumes no formula. It takes a local average.

  - id: interact.two-lines.live
    live:
      title: One group's slope in a model with an interaction
      stories:
        - {y_label: Yield, x_label: Fertiliser, g_label: Soil, levels: [Clay, Sand]}
        - {y_label: Salary, x_label: Years, g_label: Sector, levels: [Private, Public]}
      draw:
        x: uniform(1, 20, 40)
        g: groups(levels, 40)
        y: 30 + 2 * x + (g == levels[2]) * (normal(0, 5) + pick(-1, 1) * uniform(0.5, 1.2) * x) + normal(0, 3, 40)
      givens:
        out: summary(lm(y ~ x * g), show = "call")
        b1: out.coef[2]
        b3: out.coef[4]
      text: <<out>>
      symbols: {b1: \hat\beta_1, b3: \hat\beta_3}
      steps:
        slope: b1 + b3
      parts:
        - ask: What is the slope of the fitted line for the <<levels[2]>> group?
          answer: slope
          decimals: 2
          mistakes:
            - name: gave the baseline's slope
              value: b1
              why: That is the slope of the baseline group, <<levels[1]>>.
            - name: gave the difference in slopes
              value: b3
              why: The interaction is the difference between the slopes; add it to the baseline's.
          explain: The interaction lets each group have a slope of its own.

  - id: select.forward.live
    live:
      title: The first step of forward selection
      stories:
        - {names: [weight, power, length]}
        - {names: [rain, sunshine, altitude]}
      draw:
        d: simulate(30, 3, signal = 0.7, sigma = 4)
      givens:
        predictor: names
        rss: round([lm(y ~ x1, d).rss, lm(y ~ x2, d).rss, lm(y ~ x3, d).rss])
      text: |
        Forward selection starts from the intercept alone. Each candidate, added by itself, gives:

        <<table(predictor, rss)>>
      parts:
        - ask: Which predictor enters first?
          choices:
            - text: <<names[1]>>
              when: which_min(rss) == 1
            - text: <<names[2]>>
              when: which_min(rss) == 2
            - text: <<names[3]>>
              when: which_min(rss) == 3
          hint: Forward selection wants the best fit that one more predictor can give.
          explain: The predictor that leaves the smallest RSS enters.
        - ask: How many two-predictor models does the next step fit?
          answer: length(predictor) - 1
          exact: true
          mistakes:
            - name: counted the predictor already chosen
              value: length(predictor)
              why: The predictor already in the model is no longer a candidate.
          explain: Each predictor still outside the model is tried once beside the first.
