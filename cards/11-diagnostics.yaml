deck: "Linear regression::11 Diagnostics"
tags: [diagnostics]
cards:
  - id: diag.six-problems
    cloze: >-
      Of six common problems in a linear regression, three break an assumption: a mean response that
      is {{c1::not linear}} in the predictors, errors of different cases that are
      {{c2::correlated}}, and errors whose {{c3::variance}} is not constant.
    notes: >-
      The other three lie in the data: outliers (stray responses), high leverage (stray predictor
      values) and collinearity (predictors that overlap). A high $R^2$ rules out none of the six.

  - id: diag.residual-plot
    front: >-
      In the standard residual plot for a multiple regression, what goes on the horizontal axis?
    back: The fitted values
    wrong:
      - The observed responses
      - The first predictor
      - The squared residuals
    notes: >-
      With one predictor, plotting against $x$ shows the same pattern. With several, the fitted
      values combine them in one axis.

  - id: diag.residual-plot.not-response
    front: >-
      Why are residuals plotted against the fitted values $\hat y$, and not against the observed
      responses $y$?
    back: 'Residuals are correlated with $y$ even when the model is right.'
    notes: >-
      Since $y = \hat y + e$, that plot slopes upward by construction. With an intercept, the
      residuals have zero correlation with $\hat y$.
    tags: [misconception]

  - id: diag.any-dimension
    front: >-
      A fit with ten predictors has too many dimensions to draw. Why does its residual plot still
      fit on a flat page?
    back: Each case has just one fitted value and one residual, so two axes are enough.
    notes: That holds for any number of predictors, which makes it the usual first check of a model.

  - id: diag.healthy-plot
    cloze: >-
      In a healthy plot of residuals against fitted values, the points scatter about zero with no
      {{c1::trend or curve}}, and their vertical spread is {{c2::about the same throughout}}.
    notes: >-
      Either failure is a warning by itself: the first about the model for the mean, the second
      about the error variance.

  - id: diag.healthy-plot.not-proof
    front: A plot of residuals against fitted values shows no pattern. What may you conclude?
    back: This plot gives no evidence against the model
    wrong:
      - All the model's assumptions are shown to hold
      - No relevant predictor is missing from the model
      - The errors are independent of one another
    notes: >-
      A clean plot does not prove the model. An omitted variable or dependence over time may not
      show in it at all.
    tags: [misconception]

  - id: diag.healthy-plot.normal-qq
    front: >-
      A normal Q-Q plot shows the sorted residuals against the quantiles of a normal distribution.
      What does it look like when the errors are normal?
    back: The points lie close to a straight line.
    notes: >-
      A bow suggests skewed errors. Ends that peel away, low on the left and high on the right,
      suggest heavy tails.

  - id: diag.nonlinearity-harm
    front: >-
      A straight line is fitted to a clearly curved relationship. What happens to its predictions?
    back: They are systematically too high in some ranges and too low in others.
    notes: >-
      Its tests and intervals are unreliable too, because they all assume that the mean is modelled
      correctly.

  - id: diag.nonlinearity-detect
    front: A plot of residuals against fitted values is shaped like a U. What does that suggest?
    back: The relationship is not linear
    wrong:
      - The error variance is not constant
      - The errors are not normal
      - The predictors are correlated
    notes: >-
      The model predicts too little at both ends and too much in the middle. Any trend in the
      residuals is structure that it has missed.

  - id: diag.nonlinearity-remedy
    front: >-
      A residual plot shows a curve, with even spread about it. How can you mend the model while
      keeping it a linear regression?
    back: 'Add or substitute a transformed predictor, such as $x^2$, $\log x$ or $\sqrt{x}$.'
    notes: >-
      Refit and look at the residuals again. If no simple transform works, use a non-linear model.

  - id: diag.correlated-errors
    front: Which data are most likely to have correlated errors?
    back: One shop's sales on 200 days in a row
    wrong:
      - One day's sales at 200 randomly chosen shops
      - The heights of 200 randomly chosen adults
      - The lifetimes of 200 independently tested bulbs
    notes: >-
      Neighbours in a time series share unmeasured influences. So do members of a cluster, such as a
      family or a school.

  - id: diag.correlated-harm
    front: >-
      What do positively correlated errors typically do to the standard errors that least squares
      reports?
    back: They make them too small.
    notes: >-
      The data hold less information than $n$ independent cases would, so intervals are too narrow
      and p-values too small.

  - id: diag.correlated-harm.negative
    front: >-
      Do correlated errors always make the standard errors that least squares reports too small?
    back: 'No: negative correlation can make them too large.'
    notes: >-
      Errors that alternate in sign partly cancel, so a slow trend is estimated more precisely than
      the usual formula says.
    tags: [misconception]

  - id: diag.correlated-detect
    front: >-
      Residuals are plotted in time order. Which pattern points to positively correlated errors?
    back: Long runs on the same side of zero
    wrong:
      - A change of sign at almost every step
      - A spread that widens as time goes on
      - A single value very far from zero
    notes: >-
      Each residual resembles the one before, so a plot of $e_i$ against $e_{i-1}$ slopes upward.
      Constant changes of sign point to negative correlation.

  - id: diag.correlated-detect.live
    tags: [live]
    live:
      title: Read residuals in time order
      stories:
        - {axis: Day, low: 120, high: 340}
        - {axis: Week, low: 30, high: 85}
        - {axis: Month, low: 400, high: 950}
      draw:
        kind: pick("healthy", "correlated", "correlated", "funnel")
        d: patterned(kind, 48)
        y: rescale(d.y, low, high)
        fit: lm(y ~ x, frame(d.x, y))
        e: fit.residuals
      text: <<plot(1:48, fit.residuals, x_label = axis)>>
      parts:
        - ask: What do these residuals, in time order, suggest about the errors?
          choices:
            - text: They are uncorrelated, with constant variance
              when: kind == "healthy"
              why: Such errors cross zero about every other step, in a band of even width.
            - text: They are positively correlated
              when: kind == "correlated"
              why: Positive correlation shows as long runs on one side of zero.
            - text: Their variance grows over time
              when: kind == "funnel"
              why: Growing variance shows as a band that widens to the right.
          hint: Does each residual stay close to the one before? Does the band keep its width?
          explain: >-
            The residuals change sign <<sum(e[1:47] * e[2:48] < 0)>> times in 47 steps; uncorrelated
            errors would do so about 23 times.
            <<if(kind == "correlated", "Runs this long usually mean that the reported standard errors are too small.",
            if(kind == "funnel", "What stands out is the widening band.", "The band keeps its width, too."))>>

  - id: diag.durbin-watson
    cloze: >-
      For residuals $e_i$ in time order, the Durbin–Watson statistic is
      {{c1::$\sum (e_i - e_{i-1})^2$}} divided by $\sum e_i^2$. With no lag-one correlation it is
      near {{c2::2}}.
    notes: >-
      It is about $2(1 - r)$, where $r$ is the correlation of each residual with the one before, and
      it lies between 0 and 4.

  - id: diag.durbin-watson.reading
    front: >-
      A regression on a long time series has a Durbin–Watson statistic of 0.6. What does that
      suggest about successive errors?
    back: They are positively correlated
    wrong:
      - They are negatively correlated
      - They are close to uncorrelated
      - They are growing in variance
    notes: >-
      Similar neighbours make the successive differences small, which pulls the statistic below 2.
      Here the lag-one correlation is about $1 - 0.6/2 = 0.7$.

  - id: diag.durbin-watson.live
    tags: [live]
    live:
      title: The Durbin–Watson statistic by hand
      stories:
        - {y: a café's sales, times: days}
        - {y: a town's water use, times: weeks}
        - {y: a factory's output, times: months}
      draw:
        raw: autocorrelated(pick(-0.7, -0.3, 0.2, 0.9), 4, 6)
      givens:
        e: round(raw - mean(raw))
      require:
        - sum(e) == 0 and 2 < max(abs(e)) < 8
        - dw < 1.1 or 1.85 < dw < 2.15 or dw > 2.9
      text: |
        A model of <<y>> over six <<times>> leaves these residuals, in time order:

        <<e>>
      steps:
        d: {value: 'e[2:6] - e[1:5]', note: Take each residual minus the one before.}
        dw: sum(d^2) / sum(e^2)
      parts:
        - ask: What is the Durbin–Watson statistic?
          answer: dw
          decimals: 2
          mistakes:
            - name: did not square the differences
              value: sum(abs(d)) / sum(e^2)
              why: Square each difference before adding.
            - name: inverted the ratio
              value: sum(e^2) / sum(d^2)
              why: The squared differences go on top, and the squared residuals below.
            - name: left a residual out of RSS
              value: sum(d^2) / sum(e[2:6]^2)
              when: abs(e[1]) > 1
              why: There are five differences, but all six residuals count in the denominator.
          hint: Divide the sum of the squared steps, from each residual to the next, by the RSS.
          explain: It runs from 0, for neighbours that are alike, to 4, for neighbours that alternate.
        - ask: Which lag-one correlation does that value point to?
          choices:
            - {text: Positive, when: dw < 1.5, why: 'Like neighbours make small steps, and a value well below 2.'}
            - {text: Little or none, when: otherwise, why: That would give a value near 2.}
            - {text: Negative, when: dw > 2.5, why: 'Alternating signs make large steps, and a value well above 2.'}
          hint: Uncorrelated errors give a value near 2.
          explain: Well below 2 means positive, near 2 little or none, and well above 2 negative. Six residuals can only hint; a real test needs more.

  - id: diag.heteroscedasticity
    front: >-
      What one word names the condition in which the error variance differs from one observation to
      another?
    back: heteroscedasticity
    typed: true
    accept:
      - heteroskedasticity
      - heteroscedastic
      - heteroskedastic
      - heterogeneity of variance
    notes: >-
      It means "different scatter", or non-constant variance. Spending, for example, varies more
      among rich households than among poor ones.

  - id: diag.heteroscedasticity-harm
    front: >-
      Which results of a least squares fit become unreliable when the error variance is not
      constant?
    back: The standard errors, and so the intervals and p-values.
    notes: >-
      Their formulas assume one $\sigma^2$ for all cases. They may come out too small or too large.

  - id: diag.heteroscedasticity-harm.unbiased
    front: >-
      The mean is modelled correctly and $E(\varepsilon \mid X) = 0$. Which biases the least squares
      coefficients: correlated errors or unequal error variance?
    back: Neither of the problems
    wrong:
      - Only correlated errors
      - Only unequal variance
      - Both of the problems
    notes: >-
      The proof of unbiasedness never uses the errors' variances or covariances. What suffers is the
      estimates' precision, and the standard errors reported for them.
    tags: [misconception]

  - id: diag.funnel
    front: >-
      A plot of residuals against fitted values widens from left to right, like a funnel. What does
      that suggest?
    back: The error variance grows with the mean
    wrong:
      - 'The mean is a curved function of $x$'
      - The errors are correlated over time
      - The slope has been underestimated
    notes: >-
      The vertical spread of the residuals reflects the errors' standard deviation, so a funnel is
      the usual sign of heteroscedasticity.

  - id: diag.transform-response
    front: >-
      A positive response $y$ has residuals that spread out as the fitted values grow. Which new
      response is most likely to even the spread?
    back: '$\log y$'
    wrong:
      - '$y^2$'
      - '$e^y$'
      - '$y - \bar y$'
    notes: >-
      A concave transform, such as $\log y$ or $\sqrt{y}$, shrinks large values most. The log suits
      a standard deviation that is proportional to the mean.

  - id: diag.transform-response.reading
    front: >-
      A fit of the natural logarithm of $y$ on $x$ has a slope of 0.05. What goes with one more unit
      of $x$?
    back: 'A rise of about 5% in $y$'
    wrong:
      - 'A rise of about 0.05% in $y$'
      - 'A rise of about 0.05 units in $y$'
      - 'A rise of about 1.05 units in $y$'
    notes: >-
      Adding 0.05 to $\log y$ multiplies $y$ by $\exp(0.05) = 1.051$. Reading the slope as a
      percentage works only when it is small.

  - id: diag.weighted
    cloze: >-
      Weighted least squares minimises $\sum w_i e_i^2$. When the errors $\varepsilon_i$ are
      uncorrelated but have unequal variances, the best weights $w_i$ are proportional to
      {{c1::$1 / \mathrm{Var}(\varepsilon_i)$}}.
    notes: >-
      Precise cases count for more. A response that is the mean of $n_i$ independent readings has
      variance $\sigma^2 / n_i$, so it gets weight $n_i$.

  - id: diag.weighted.live
    tags: [live]
    live:
      title: Weights for weighted least squares
      stories:
        - {y: fish weights, tool: scale, unit: g}
        - {y: tree heights, tool: rangefinder, unit: cm}
        - {y: nitrate levels, tool: test kit, unit: mg/l}
      givens:
        sd_a: integer(2, 12)
        sd_b: pick(2, 4, 5, 8, 10)
        m: integer(3, 9)
      require: sd_a != sd_b and 0.3 < sd_a / sd_b < 4
      text: >-
        A line is fitted to <<y>> by weighted least squares. The errors are independent, and all come
        from measuring: their standard deviation is <<sd_a>> <<unit>> with <<tool>> A and
        <<sd_b>> <<unit>> with <<tool>> B. A single reading from A gets weight 1.
      symbols: {sd_a: \sigma_A, sd_b: \sigma_B, w_b: w_B, w_mean: w}
      steps:
        w_b: {value: sd_a^2 / sd_b^2, note: Weights are proportional to one over the variance.}
        w_mean: {value: m * w_b, note: A mean of $m$ readings has $1/m$ of the variance of one.}
      parts:
        - ask: What weight should a single reading from B get?
          answer: w_b
          decimals: 2
          mistakes:
            - name: weighted by 1/SD
              value: sd_a / sd_b
              why: Weights go with one over the variance, so square the standard deviations.
            - name: weighted by the variance
              value: sd_b^2 / sd_a^2
              why: That gives the noisier reading more weight. It should get less.
          explain: B is <<if(sd_b < sd_a, "more", "less")>> precise than A, so its readings count for <<if(sd_b < sd_a, "more", "less")>>.
        - ask: One response is the mean of <<m>> readings from B. What weight should it get?
          answer: w_mean
          decimals: 2
          mistakes:
            - name: weighted by 1/SD
              value: sqrt(m) * w_b
              why: The standard deviation falls by $\sqrt{m}$, but the variance falls by $m$.
            - name: weighted by the variance
              value: w_b / m
              why: Averaging lowers the variance, which raises the weight.
          explain: The mean counts as much as its <<m>> readings would count one by one.

  - id: diag.outlier
    front: In regression, what makes an observation an outlier?
    back: Its response is far from the value that the model predicts.
    notes: 'It has a large residual. Neither its $x$ nor its $y$ need be extreme by itself.'

  - id: diag.outlier-harm
    front: >-
      An outlier at a central $x$ hardly changes the fitted slope. Why can it still change the
      slope's p-value?
    back: It inflates the residual standard error, and with it every standard error.
    notes: >-
      Its squared residual swells the RSS. Intervals widen, p-values rise and $R^2$ usually falls.

  - id: diag.studentized
    cloze: >-
      Let $\hat\sigma$ be the residual standard error and $h_i$ the $i$th diagonal entry of the hat
      matrix. The (internally) studentized residual is the residual $e_i$ divided by
      {{c1::$\hat\sigma \sqrt{1 - h_i}$}}.
    notes: >-
      Residual $i$ has variance $\sigma^2 (1 - h_i)$. Dividing by its estimated standard deviation
      puts all residuals on one scale, on which a value beyond about $\pm 3$ is suspect.

  - id: diag.studentized.threshold
    front: >-
      Four cases have studentized residuals of $-3.6$, $-0.1$, $1.9$ and $2.4$. With the customary
      cut-off of 3, which, if any, is a likely outlier?
    back: 'The case at $-3.6$.'
    notes: >-
      The rule applies to the absolute value. With normal errors, only about 0.3% of cases in a
      large sample fall beyond $\pm 3$.
    tags: [misconception]

  - id: diag.studentized.live
    tags: [live]
    live:
      title: Studentize a residual, and judge it
      stories:
        - {y: rent, row: flat, unit: euros, centre: 950, noise: 60}
        - {y: systolic blood pressure, row: patient, unit: mmHg, centre: 135, noise: 8}
        - {y: race time, row: runner, unit: minutes, centre: 240, noise: 14}
      givens:
        n: integer(40, 90)
        rse: round(noise * uniform(0.8, 1.3), 1)
        h_i: round(uniform(0.12, 0.45), 2)
        y_hat: round(centre * uniform(0.9, 1.15))
        y_i: round(y_hat + pick(-1, 1) * rse * sqrt(1 - h_i) * pick(uniform(1.2, 2.8), uniform(3.2, 4.2)))
      text: >-
        A model of <<y>>, fitted to <<n>> <<row>>s, has a residual standard error of <<rse>> <<unit>>.
        One <<row>> has an observed value of <<y_i>>, a fitted value of <<y_hat>> and leverage
        $h_i = <<h_i>>$.
      symbols: {rse: \hat\sigma, y_hat: \hat y_i}
      steps:
        e_i: y_i - y_hat
        r_i: e_i / (rse * sqrt(1 - h_i))
      parts:
        - ask: What is this <<row>>'s (internally) studentized residual?
          answer: r_i
          decimals: 2
          mistakes:
            - name: ignored the leverage
              value: e_i / rse
              why: A residual's standard deviation is $\hat\sigma \sqrt{1 - h_i}$, less than $\hat\sigma$.
            - name: left out the square root
              value: e_i / (rse * (1 - h_i))
              why: $1 - h_i$ multiplies the variance, so take its square root.
            - name: added the leverage
              value: e_i / (rse * sqrt(1 + h_i))
              why: $1 + h$ is for a new case. A case in the fit pulls the line closer, so use $1 - h_i$.
          explain: The response lies <<round(abs(r_i), 1)>> standard deviations <<if(r_i > 0, "above", "below")>> its fitted value.
        - ask: By the customary cut-off of 3, is it a likely outlier?
          choices:
            - {text: 'Yes', when: abs(r_i) > 3, why: Only a value beyond $\pm 3$ is flagged.}
            - {text: 'No', when: abs(r_i) <= 3, why: 'The rule applies to the size of the value, whatever its sign.'}
          hint: Compare its size with 3, whatever its sign.
          explain: With normal errors, about 3 cases in 1,000 fall beyond $\pm 3$.

  - id: diag.outlier-action
    front: You find an outlier in a regression. What should you do first?
    back: Check it against the source of the data
    wrong:
      - Delete it, since it distorts the fit
      - Replace it with its own fitted value
      - Add a term to the model that fits it
    notes: >-
      Correct or remove it only if it proves to be a mistake. A real outlier may show what the model
      lacks, so look at the model again and report the fit with and without it.

  - id: diag.outlier-action.live-remedy
    tags: [live]
    live:
      title: Choose the remedy from a residual plot
      stories:
        - {axis: Fitted price (€1000), low: 110, high: 520}
        - {axis: Fitted timber volume (litres), low: 200, high: 1500}
        - {axis: Fitted delivery time (minutes), low: 15, high: 75}
      draw:
        kind: pick("healthy", "curved", "curved", "funnel", "outlier")
        d: patterned(kind, 45)
        x: d.x
        y: rescale(d.y, low * uniform(0.9, 1.2), high * uniform(0.8, 1.1))
        fit: lm(y ~ x)
      # Only arches are kept, about half of the curves: a log of the response can straighten a U too.
      require: kind != "curved" or cor(fit.residuals, (x - mean(x))^2) < 0
      text: <<plot(fit.fitted, fit.residuals, x_label = axis)>>
      parts:
        - ask: A straight line left these residuals. What is the best next step?
          choices:
            - {text: Keep the model as it is, when: kind == "healthy", why: That suits an even band with no stray point.}
            - {text: Add a squared term, when: kind == "curved", why: 'A squared term mends a bend, and there is none here.'}
            - {text: Try the log of the response, when: kind == "funnel", why: That suits a spread that grows with the fitted value.}
            - {text: Check one case at its source, when: kind == "outlier", why: That suits one residual far from all the rest.}
            - {text: Delete the largest residual, why: 'A case is removed only when it proves to be a mistake.'}
          hint: Name the pattern first. Is it a bend, a funnel, one stray point or nothing?
          explain: >-
            <<if(kind == "healthy", "The band is even and has no trend, so the plot gives no reason for a change.",
            if(kind == "curved", "The residuals bend, with even spread about the bend, so the mean needs a curve.",
            if(kind == "funnel", "The spread grows with the fitted value. A log shrinks the large responses most.",
            "One residual stands far from the rest. Find out whether it is a mistake before changing anything.")))>>

  - id: diag.leverage
    front: What gives an observation high leverage?
    back: Unusual predictor values, far from those of the other cases.
    notes: >-
      Leverage is $h_i$, a diagonal entry of the hat matrix. With several predictors, a combination
      can be unusual although each value is ordinary.

  - id: diag.leverage-harm
    front: Why is a point with high leverage a risk to a least squares fit?
    back: It can pull the whole line towards itself.
    notes: >-
      Like a weight at the end of a long lever, one remote point can decide the slope, so any
      mistake in it spreads to the whole fit.

  - id: diag.residual-plot.live
    tags: [live]
    live:
      title: Read a residual plot
      stories:
        - {axis: Fitted rent (€), low: 450, high: 1400}
        - {axis: Fitted stopping distance (m), low: 12, high: 70}
        - {axis: Fitted daily sales (cones), low: 60, high: 380}
      draw:
        kind: pick("healthy", "curved", "funnel", "outlier", "leverage")
        d: patterned(kind, 45)
        x: d.x
        y: rescale(d.y, low * uniform(0.9, 1.2), high * uniform(0.8, 1.1))
        fit: lm(y ~ x)
      text: <<plot(fit.fitted, fit.residuals, x_label = axis)>>
      parts:
        - ask: What does this residual plot show?
          choices:
            - {text: Nothing amiss, when: kind == "healthy", why: A healthy plot is an even band about zero.}
            - {text: A curved relationship, when: kind == "curved", why: Curvature shows as a U or an arch.}
            - {text: Unequal variance, when: kind == "funnel", why: Unequal variance shows as a funnel.}
            - {text: An outlier, when: kind == "outlier", why: An outlier lies far above or below the rest.}
            - {text: A high-leverage point, when: kind == "leverage", why: Such a point lies far to one side.}
          hint: Look for a bend, a change in spread, or one point that stands apart.
          explain: >-
            <<if(kind == "healthy", "The residuals form an even band about zero, with no trend and no stray point.",
            if(kind == "curved", "The residuals have one sign at both ends and the other in the middle: the line misses a bend.",
            if(kind == "funnel", "The residuals stay centred on zero, but their spread grows with the fitted value.",
            if(kind == "outlier", "One residual is far larger than the rest, at an ordinary fitted value.",
            "One fitted value, and so one predictor value, is far from the rest. Its residual is ordinary."))))>>

  - id: diag.leverage-formula
    cloze: >-
      In a simple linear regression on $n$ points, with $S_{xx} = \sum_j (x_j - \bar x)^2$, the
      leverage of point $i$ is $h_i =$ {{c1::$1/n + (x_i - \bar x)^2 / S_{xx}$}}.
    notes: >-
      It is least, $1/n$, at $\bar x$ and can never exceed 1. The sum in $S_{xx}$ runs over all the
      points, and the response plays no part.

  - id: diag.leverage-formula.live
    tags: [live]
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

  - id: diag.leverage-formula.live-backwards
    tags: [live]
    live:
      title: From a leverage back to the distance from the mean
      stories:
        - {y: stopping distance, x: speed, row: car, unit: km/h, spread: 16}
        - {y: timber volume, x: trunk diameter, row: tree, unit: cm, spread: 9}
        - {y: rent, x: floor area, row: flat, unit: m², spread: 19}
      givens:
        n: pick(10, 20, 25, 40, 50)
        sxx: signif(n * (spread * uniform(0.8, 1.2))^2, 2)
        h_i: round((1 + uniform(1.3, 2.2)^2) / n, 2)
      text: >-
        A line predicts <<y>> from <<x>> (<<unit>>) for $n = <<n>>$ <<row>>s, with
        $S_{xx} = \sum (x_j - \bar{x})^2 = <<sxx>>$. One <<row>> has leverage $h_i = <<h_i>>$.
      steps:
        d:
          value: sqrt((h_i - 1 / n) * sxx)
          note: Solve $h_i = 1/n + d^2 / S_{xx}$ for the distance $d$.
        h_k: 1 / n + (d / 2)^2 / sxx
      parts:
        - ask: How far is its <<x>> from the mean?
          answer: d
          decimals: 1
          unit: <<unit>>
          mistakes:
            - name: left out 1/n
              value: sqrt(h_i * sxx)
              why: First take off $1/n$, the leverage that even a point at the mean has.
            - name: left out the square root
              value: (h_i - 1 / n) * sxx
              why: That is the squared distance.
          explain: Leverage gives the distance, but not the side of the mean on which the point lies.
        - ask: Another <<row>> is half as far from the mean. What is its leverage?
          answer: h_k
          decimals: 3
          also: [1 / n + (h_i - 1 / n) / 4]
          mistakes:
            - name: halved the leverage
              value: h_i / 2
              when: abs(h_i * n - 3) > 0.3
              why: Leverage is not proportional to the distance. It is $1/n$ plus a squared term.
            - name: left out 1/n
              value: (d / 2)^2 / sxx
              why: You left out $1/n$, the leverage that even a point at the mean has.
          explain: Half the distance leaves a quarter of the leverage above $1/n$.

  - id: diag.leverage-average
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, the average leverage is
      {{c1::$(p + 1) / n$}}.
    notes: >-
      The leverages add up to the trace of the hat matrix. A case with more than two or three times
      the average is usually called high.

  - id: diag.leverage-average.live
    tags: [live]
    live:
      title: A leverage against the average
      stories:
        - {y: house prices, row: house}
        - {y: weekly takings, row: shop}
        - {y: wheat yields, row: field}
        - {y: exam results, row: school}
      givens:
        n: integer(25, 80)
        p: integer(2, 6)
        h_i: round((p + 1) / n * pick(uniform(1.1, 1.8), uniform(2.2, 3.8)), 2)
      require: h_i < 0.7
      text: >-
        A model of <<y>> has an intercept and <<p>> predictors, and is fitted to <<n>> <<row>>s.
        One <<row>> has leverage $h_i = <<h_i>>$.
      steps:
        h_bar: (p + 1) / n
      parts:
        - ask: What is the average leverage of the <<n>> <<row>>s?
          answer: h_bar
          decimals: 3
          mistakes:
            - name: forgot the intercept
              value: p / n
              why: The leverages add up to the number of coefficients, and the intercept is one.
            - name: gave the least leverage
              value: 1 / n
              why: $1/n$ is the least that a leverage can be, not the average.
          explain: The leverages add up to <<p + 1>>, the number of coefficients, whatever the data.
        - ask: Call a leverage high if it is over twice the average. What follows for this <<row>>?
          choices:
            - text: Its predictor values are unusual
              when: h_i > 2 * h_bar
              why: Compare $h_i$ with twice the average, not with the average itself.
            - text: Its predictor values are not unusual
              when: h_i <= 2 * h_bar
              why: Its leverage is over twice the average.
            - text: Its response is unusual
              why: Leverage depends on the predictors alone. It says nothing of the response.
          hint: Double the average, then compare. Does leverage look at the predictors or the response?
          explain: Its leverage is <<round(h_i / h_bar, 1)>> times the average.

  - id: diag.leverage-small-residual
    front: Why can a faulty point with high leverage have a small residual?
    back: It drags the fitted line close to itself.
    notes: >-
      Its residual has variance $\sigma^2 (1 - h_i)$, which nears zero as the leverage $h_i$ nears
      1. So a plain residual plot can hide it.

  - id: diag.outlier-vs-leverage
    front: Which kind of point changes the fitted coefficients most?
    back: High leverage and a large studentized residual
    wrong:
      - High leverage and a small studentized residual
      - Low leverage and a large studentized residual
      - Low leverage and a small studentized residual
    notes: >-
      A point can be an outlier, have high leverage, both or neither. Plot studentized residuals
      against leverage to see which; Cook's distance combines the two.

  - id: diag.outlier-vs-leverage.cooks-distance
    front: What does Cook's distance measure for an observation?
    back: 'Its influence: how far the fitted values move when it is left out.'
    notes: >-
      It grows with both the studentized residual and the leverage. A value near 1 or above calls
      for a close look.

  - id: diag.outlier-vs-leverage.live
    tags: [live]
    live:
      title: Outlier or high leverage, from a scatter plot
      stories:
        - {x_label: Floor area (m²), y_label: Rent (€), xs: [30, 140], ys: [450, 1700]}
        - {x_label: Distance (km), y_label: Delivery (minutes), xs: [2, 28], ys: [12, 75]}
        - {x_label: Experience (years), y_label: Salary (€1000), xs: [1, 32], ys: [30, 95]}
      draw:
        remote: pick(true, false)
        stray: pick(true, false)
        along: c(uniform(0, 1, 29), if(remote, uniform(1.9, 2.3), uniform(0.35, 0.65)))
        gap: if(stray, pick(-1, 1) * uniform(8, 10), uniform(-0.4, 0.4))
        x: rescale(along, xs[1], xs[2])
        y: rescale(uniform(4, 6) * along + c(uniform(-1.5, 1.5, 29), gap), ys[1], ys[2])
        fit: lm(y ~ x)
        others: lm(y ~ x, subset(frame(x, y), 1:29))
      require: if(stray, abs(fit.rstudent[30]) > 4.5, abs(fit.rstudent[30]) < 0.8)
      text: <<plot(x, y, line = others, mark = 30)>>
      parts:
        - ask: The line is fitted without the marked point. What is that point?
          choices:
            - text: An outlier, with low leverage
              when: stray and not remote
              why: Such a point is far from the line, at an ordinary $x$.
            - text: High leverage, but no outlier
              when: remote and not stray
              why: Such a point is close to the line, at a remote $x$.
            - text: Both outlier and high leverage
              when: remote and stray
              why: Such a point is far from the line, at a remote $x$.
            - text: Neither
              when: otherwise
              why: Such a point is close to the line, at an ordinary $x$.
            - text: It depends on the units
              why: New units for $x$ or $y$ change neither leverages nor studentized residuals.
          hint: Leverage is about $x$ alone. Being an outlier is about the gap to the line.
          explain: >-
            Its $x$ is <<if(remote, "far from", "among")>> the others, and it lies
            <<if(stray, "far from", "close to")>> their line.
            In a fit to all 30 points, its leverage is <<round(fit.leverage[30], 2)>> against an average of
            0.07, its externally studentized residual is <<round(fit.rstudent[30], 1)>>, and its Cook's distance is
            <<round(fit.cooks[30], 2)>>.

  - id: diag.leverage.influence
    front: >-
      A point has a very remote $x$ but lies right on the trend of the other points. Which describes
      it?
    back: High leverage, little effect on the fitted line
    wrong:
      - High leverage, great effect on the fitted line
      - Low leverage, little effect on the fitted line
      - Low leverage, great effect on the fitted line
    notes: >-
      The remote $x$ gives it the power to pull the line, but its response pulls nowhere new. Remove
      this point and the line barely moves.
    tags: [misconception]

  - id: diag.six-problems.data
    cloze: >-
      Three common problems in a linear regression lie in the data. One is predictors that overlap
      (collinearity). The other two are stray responses, called {{c1::outliers}}, and stray
      predictor values, which give a point {{c2::high leverage}}.
    notes: >-
      With curvature, correlated errors and unequal variance, they make a checklist of six for any
      fit.
