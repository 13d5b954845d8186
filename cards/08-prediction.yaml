deck: "Linear regression::08 Prediction"
tags: [prediction]
cards:
  - id: predict.point
    cloze: >-
      A new case has predictor vector $x_0$, starting with a 1 for the intercept. With estimates
      $\hat\beta$, its point prediction is $\hat y_0 =$ {{c1::$x_0^\top \hat\beta$}}.
    notes: >-
      That is, put its values into the fitted equation. The same number estimates the mean response
      at $x_0$ and predicts one new response there.

  - id: predict.point.live
    tags: [live]
    live:
      title: A point prediction from the coefficients
      stories:
        - {y: a used car's price (in thousands), terms: [Intercept, Age (years), Engine (litres)], x1: an age of, u1: years, x2: an engine of, u2: litres, base: [22, -1.3, 3], low: [5, 2], high: [11, 4]}
        - {y: a student's exam mark, terms: [Intercept, Study (hours a week), Classes missed], x1: a weekly study time of, u1: hours, x2: a record of, u2: missed classes, base: [48, 1.6, -2], low: [8, 2], high: [18, 7]}
        - {y: a delivery's time (in minutes), terms: [Intercept, Distance (km), Stops], x1: a distance of, u1: km, x2: a route with, u2: stops, base: [9, 1.8, 4], low: [9, 2], high: [25, 7]}
      givens:
        Term: terms
        Estimate: round(base * uniform(0.8, 1.2, 3), 1)
        b0: Estimate[1]
        b1: Estimate[2]
        b2: Estimate[3]
        a: integer(low[1], high[1])
        b: integer(low[2], high[2])
      text: |
        A regression predicts <<y>>.

        <<table(Term, Estimate)>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, b2: \hat\beta_2, y_hat: \hat y_0, a: x_1, b: x_2}
      steps:
        y_hat: b0 + b1 * a + b2 * b
      parts:
        - ask: What does it predict for <<x1>> <<a>> <<u1>> and <<x2>> <<b>> <<u2>>?
          answer: y_hat
          decimals: 1
          mistakes:
            - name: left out the intercept
              value: b1 * a + b2 * b
              why: The intercept is part of every prediction.
            - name: swapped the predictors
              value: b0 + b1 * b + b2 * a
              why: Each value goes with its own predictor's coefficient.
          explain: This is both the estimated mean of all such cases and the best guess for one.

  - id: predict.uncertainty
    cloze: >-
      A regression prediction can miss for three reasons: the {{c1::coefficients}} are only
      estimates, the {{c2::form of the model}} may be wrong, and each new case has its own
      {{c3::random error}}.
    notes: >-
      More data helps with the first, and a better model with the second. Neither removes the third.

  - id: predict.reducible
    front: Irreducible error
    back: The part of prediction error that would remain even if the true mean function were known
    reverse: true
    notes: >-
      It comes from the noise $\varepsilon$ and has variance $\sigma^2$. Reducible error is the gap
      between the fitted function and the true one.

  - id: predict.model-bias
    front: In prediction from a linear model, what is model bias?
    back: The error from using a linear form when the true relationship is more complex.
    notes: 'More data does not cure it: the fit only settles on the best linear approximation.'

  - id: predict.confidence-interval
    cloze: >-
      A fit has design matrix $X$, residual standard error $\hat\sigma$ and t quantile $t^*$. Let
      $h_0 = x_0^\top (X^\top X)^{-1} x_0$. The confidence interval for the mean response at $x_0$
      is $\hat y_0 \pm t^* \times$ {{c1::$\hat\sigma \sqrt{h_0}$}}.
    notes: >-
      The variance of $x_0^\top \hat\beta$ is $\sigma^2 h_0$. The t quantile $t^*$ is on the
      residual degrees of freedom.

  - id: predict.confidence-interval.narrowest
    front: >-
      In simple linear regression, at which $x$ is the confidence interval for the mean response
      narrowest?
    back: 'At the sample mean, $\bar x$.'
    notes: >-
      With one predictor, $h_0 = 1/n + (x_0 - \bar x)^2 / S_{xx}$. An error in the slope matters
      more the further you go from the centre.

  - id: predict.confidence-interval.live
    tags: [live]
    live:
      title: The confidence interval for a mean response
      stories:
        - {y: yield (kg), x: fertiliser (g), rows: plots, centre: 30, noise: 3}
        - {y: pulse (beats a minute), x: age (years), rows: runners, centre: 42, noise: 6}
        - {y: daily sales (cones), x: temperature (°C), rows: days, centre: 22, noise: 14}
      givens:
        n: pick(8, 10, 16, 20, 25)
        x_bar: centre + integer(-3, 3)
        sxx: 50 * round(n * uniform(0.4, 0.7))
        x0: x_bar + pick(-1, 1) * integer(3, 8)
        s: round(noise * uniform(0.7, 1.3), 1)
        t_star: round(t_quantile(0.975, n - 2), 2)
      text: >-
        A line for <<y>> against <<x>> is fitted to <<n>> <<rows>>, with $\bar x = <<x_bar>>$,
        $S_{xx} = <<sxx>>$ and residual standard error <<s>>. For 95% confidence, $t^* = <<t_star>>$.
      symbols: {s: \hat\sigma}
      steps:
        h0: 1 / n + (x0 - x_bar)^2 / sxx
        se: s * sqrt(h0)
        margin: t_star * se
      parts:
        - ask: What is the standard error of the estimated mean response at $x_0 = <<x0>>$?
          answer: se
          also: [sqrt(s^2 * h0)]
          decimals: 2
          mistakes:
            - name: left out 1/n
              value: s * sqrt((x0 - x_bar)^2 / sxx)
              why: The line's height is uncertain even at $\bar x$, which adds $1/n$ under the root.
            - name: ignored the distance from the mean
              value: s / sqrt(n)
              why: That holds only at $\bar x$. Away from it, the error in the slope counts too.
            - name: added the new case's error
              value: s * sqrt(1 + h0)
              why: The extra 1 is for a single new response, not for the mean.
            - name: forgot the square root
              value: s * h0
              why: The variance is $\hat\sigma^2 h_0$, so the standard error has $\sqrt{h_0}$.
          explain: It is smallest at $\bar x$, and grows with the distance from there.
        - ask: How wide is the 95% confidence interval for that mean, from end to end?
          answer: 2 * margin
          also: [2 * t_star * se, 2 * (t_star * sqrt(s^2 * h0))]
          hint: The interval reaches $t^*$ standard errors to each side of $\hat y_0$.
          decimals: 1
          mistakes:
            - name: gave half the width
              value: margin
              why: That is the margin on one side of $\hat y_0$.
            - name: left out the t quantile
              value: 2 * se
              why: The interval reaches $t^*$ standard errors to each side.
          explain: The interval is for the mean of all <<rows>> at $x_0 = <<x0>>$. Single <<rows>> scatter more widely.

  - id: predict.prediction-interval
    cloze: >-
      A fit has design matrix $X$, residual standard error $\hat\sigma$ and t quantile $t^*$. Let
      $h_0 = x_0^\top (X^\top X)^{-1} x_0$. The prediction interval for one new response at $x_0$ is
      $\hat y_0 \pm t^* \times$ {{c1::$\hat\sigma \sqrt{1 + h_0}$}}.
    notes: >-
      The new case's error, with variance $\sigma^2$, is independent of the fitted value, with
      variance $\sigma^2 h_0$. So the variances add.

  - id: predict.prediction-interval.live
    tags: [live]
    live:
      title: A limit of the prediction interval
      stories:
        - {y: the time of a repair, unit: minutes, centre: 55, noise: 8}
        - {y: the weight of a lamb, unit: kg, centre: 32, noise: 4}
        - {y: the height of a pine, unit: m, centre: 21, noise: 3}
      givens:
        y_hat: round(centre * uniform(0.85, 1.2), 1)
        s: round(noise * uniform(0.7, 1.2), 1)
        h0: round(uniform(0.15, 0.5), 2)
        df: integer(6, 14)
        t_star: round(t_quantile(0.975, df), 2)
      text: >-
        A regression predicts <<y>> to be <<y_hat>> <<unit>>, at a point where
        $h_0 = x_0^\top (X^\top X)^{-1} x_0 = <<h0>>$. The residual standard error is <<s>> on <<df>>
        degrees of freedom, so $t^* = <<t_star>>$ for a 95% interval.
      symbols: {s: \hat\sigma, y_hat: \hat y_0}
      steps:
        se: {value: s * sqrt(1 + h0), note: 'A new case has an error of its own, the 1, on top of the error in the fit, $h_0$:'}
        margin: t_star * se
        upper: y_hat + margin
      parts:
        - ask: What is the upper limit of the 95% prediction interval?
          answer: upper
          also:
            - y_hat + t_star * s * sqrt(1 + h0)
            - y_hat + t_star * sqrt(s^2 + s^2 * h0)
          decimals: 1
          unit: <<unit>>
          mistakes:
            - name: left out the new case's error
              value: y_hat + t_star * s * sqrt(h0)
              why: That is the limit for the mean. One new case adds 1 under the root.
            - name: ignored the error in the fit
              value: y_hat + t_star * s
              why: The fitted value is uncertain too, which adds $h_0$ under the root.
            - name: forgot the square root
              value: y_hat + t_star * s * (1 + h0)
              why: $1 + h_0$ multiplies the variance, so take its square root.
            - name: gave the margin
              value: margin
              why: That is the margin. Add it to the prediction.
          explain: >-
            The interval runs from <<round(y_hat - margin, 1)>> to <<round(upper, 1)>> <<unit>>.
            Intervals made this way hold the new response 95% of the time.

  - id: predict.why-wider
    front: >-
      Why is a prediction interval wider than the confidence interval for the mean response, at the
      same point and level?
    back: It alone allows for the new case's own error
    wrong:
      - It alone allows for a wrong form of model
      - It alone allows for error in the coefficients
      - It uses a t quantile on fewer degrees of freedom
    notes: >-
      Both have the same centre and t quantile, and both allow for estimated coefficients. A single
      case also scatters about its mean.

  - id: predict.why-wider.live
    tags: [live]
    live:
      title: Confidence interval or prediction interval?
      stories:
        - {y: rent, at: flats of 60 m², who: A tenant, about: actual, of: rent of the flat she is viewing, centre: 900, noise: 60}
        - {y: rent, at: flats of 60 m², who: A council, about: average, of: rent of such flats, centre: 900, noise: 60}
        - {y: birth weight (g), at: babies born at 38 weeks, who: A midwife, about: actual, of: weight of the next such baby, centre: 3100, noise: 250}
        - {y: birth weight (g), at: babies born at 38 weeks, who: A registry, about: average, of: weight of such babies, centre: 3100, noise: 250}
        - {y: battery life (minutes), at: phones two years old, who: A buyer, about: actual, of: battery life of the phone on offer, centre: 480, noise: 40}
        - {y: battery life (minutes), at: phones two years old, who: The maker, about: average, of: battery life at that age, centre: 480, noise: 40}
      givens:
        y_hat: round(centre * uniform(0.93, 1.07))
        s: round(noise * uniform(0.8, 1.2))
        se_fit: round(s * uniform(0.3, 0.6))
        t_star: round(t_quantile(0.975, integer(10, 25)), 2)
      text: >-
        A model of <<y>> has residual standard error <<s>>. For <<at>>, the fitted value is
        <<y_hat>>, with standard error <<se_fit>>. At 95%, $t^* = <<t_star>>$.


        <<who>> wants a range for the <<about>> <<of>>.
      symbols: {s: \hat\sigma, se_fit: '\mathrm{SE}(\hat y_0)'}
      steps:
        margin: t_star * if(about == "actual", sqrt(se_fit^2 + s^2), se_fit)
      parts:
        - ask: Which interval is called for?
          hint: Is the question about one case, or about the mean of many?
          choices:
            - text: A confidence interval
              when: about == "average"
              why: That covers the mean of all such cases, and this question is about one of them.
            - text: A prediction interval
              when: about == "actual"
              why: That covers one new case, and this question is about a mean.
          explain: >-
            <<if(about == "actual", "One case has an error of its own, on top of the error in the fit.",
            "Only the error in the fit matters for a mean.")>>
        - ask: That interval is <<y_hat>> ± what?
          answer: margin
          hint: >-
            Multiply $t^*$ by a standard error. A mean has only the variance of the fit; one new case
            has $\hat\sigma^2$ as well.
          decimals: 0
          mistakes:
            - name: left out the new case's error
              value: t_star * se_fit
              when: about == "actual"
              why: That is the margin for the mean. Add the variance $\hat\sigma^2$ of one case.
            - name: added the standard errors
              value: t_star * (se_fit + s)
              when: about == "actual"
              why: Variances add, not standard errors. Square, add, and take the root.
            - name: added the new case's error
              value: t_star * sqrt(se_fit^2 + s^2)
              when: about == "average"
              why: That is the margin for one new case. A mean needs only the fit's standard error.
            - name: ignored the error in the fit
              value: t_star * s
              why: The residual standard error is the scatter of single cases, not the error in the fit.
          explain: >-
            The margin is <<round(t_star * se_fit)>> for the mean and
            <<round(t_star * sqrt(se_fit^2 + s^2))>> for one case. The second is always the larger.

  - id: predict.why-wider.limit
    front: >-
      As the sample grows without limit, which shrinks to zero width: the confidence interval for a
      mean response, or the prediction interval?
    back: Only the confidence interval
    wrong:
      - Only the prediction interval
      - Both of the intervals
      - Neither of the intervals
    notes: >-
      The mean can be learnt exactly, but the noise remains. A 95% prediction interval tends to the
      true mean $\pm 1.96\sigma$.

  - id: predict.model-bias.reducible
    front: Does model bias count as reducible or irreducible error?
    back: Reducible.
    notes: >-
      A better form of model can remove it, just as more data can reduce the error in the
      coefficients. Only the noise is irreducible.
    tags: [misconception]

  - id: predict.model-bias.intervals
    front: >-
      Which allows for model bias: the confidence interval for a mean response, or the prediction
      interval?
    back: Neither of the intervals
    wrong:
      - Only the prediction interval
      - Only the confidence interval
      - Both of the intervals
    notes: >-
      Both are derived by assuming that the model's form is right. Where a line is fitted to a
      curve, both are centred in the wrong place.
    tags: [misconception]
