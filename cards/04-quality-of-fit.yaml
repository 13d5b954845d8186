deck: "Linear regression::04 Quality of fit"
tags: [quality-of-fit]
cards:
  - id: fit.strength
    front: In regression, what does it mean to call a relationship strong?
    back: The predictor gives accurate predictions of the response
    wrong:
      - The fitted line has a steep slope in the units of the data
      - The test of a zero slope has a very small p-value
      - The predictor is a direct cause of the response
    notes: >-
      Strength is about how closely the points follow the line. Steepness changes with the units,
      and a weak relationship gets a tiny p-value once the sample is large enough.

  - id: fit.rse-meaning
    front: What does the residual standard error (RSE) estimate?
    back: 'The standard deviation $\sigma$ of the errors.'
    notes: >-
      It is in the units of the response: roughly how far a response typically falls from the true
      line.

  - id: fit.rse-simple
    cloze: >-
      A simple linear regression on $n$ points has residual sum of squares RSS. Its residual
      standard error is {{c1::$\sqrt{\mathrm{RSS} / (n - 2)}$}}.
    notes: >-
      Estimating the intercept and the slope uses up two degrees of freedom. Without the square
      root, this is the estimate of $\sigma^2$.

  - id: fit.rse-meaning.kind
    front: A model of weight in kg has a residual standard error of 4. What is that 4?
    back: An estimated standard deviation of the errors
    wrong:
      - An estimated variance of the errors
      - The mean absolute size of the residuals
      - The standard error of the estimated slope
    notes: >-
      The RSE is a root mean square, here in kg. The errors cannot be seen, so the residuals stand
      in for them in estimating $\sigma$.
    tags: [misconception]

  - id: fit.rse-meaning.new-data
    front: >-
      Does the residual standard error tend to overstate or understate the size of prediction errors
      on new data?
    back: Understate.
    notes: >-
      It estimates the noise alone. A new prediction also suffers from the error in the estimated
      coefficients.
    tags: [misconception]

  - id: fit.tss
    cloze: >-
      For responses $y_i$ with mean $\bar y$, the total sum of squares is TSS $=$
      {{c1::$\sum (y_i - \bar y)^2$}}.
    notes: >-
      It is the variation in the response before any predictor is used: the RSS of a flat line at
      $\bar y$. It is also written $S_{yy}$.

  - id: fit.unexplained
    cloze: >-
      Of the total sum of squares TSS, a least squares fit leaves {{c1::RSS}} unexplained and
      explains {{c1::$\mathrm{TSS} - \mathrm{RSS}$}}.
    notes: >-
      With an intercept, the explained part equals $\sum (\hat y_i - \bar y)^2$, the regression sum
      of squares.

  - id: fit.r2-meaning
    front: >-
      What does a regression's $R^2$ measure?
    back: The share of the variation in the response that the model explains.
    notes: >-
      It runs from 0, no better than predicting the mean, to 1, a perfect fit, provided that the
      model has an intercept and is scored on its own sample.

  - id: fit.r2-formula
    cloze: >-
      In terms of the residual and total sums of squares, RSS and TSS, $R^2 =$
      {{c1::$1 - \mathrm{RSS} / \mathrm{TSS}$}}.
    notes: >-
      $\mathrm{RSS} / \mathrm{TSS}$ is the share left unexplained. With RSS = 20 and TSS = 80,
      $R^2 = 0.75$.

  - id: fit.r2-formula.negative
    front: >-
      A fitted model is scored on new data, and $1 - \mathrm{RSS} / \mathrm{TSS}$ comes out
      negative. What does that mean?
    back: It predicts worse than the mean of the new responses
    wrong:
      - The response falls as the predictor rises in the new data
      - There is a slip, because the value cannot be below 0
      - Its predictions for the new data are too high on average
    notes: >-
      On its own sample, least squares could always choose the flat line at the mean, so RSS cannot
      exceed TSS. New data, or a model with no intercept, give no such guarantee.
    tags: [misconception]

  - id: fit.r2-formula.live
    tags: [live]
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

  - id: fit.r2-vs-rse
    front: >-
      A response is converted from metres to centimetres and the model is refitted. What happens to
      $R^2$ and the residual standard error (RSE)?
    back: '$R^2$ is unchanged; the RSE is multiplied by 100'
    wrong:
      - '$R^2$ is unchanged; the RSE is multiplied by 10,000'
      - '$R^2$ is multiplied by 100; the RSE is unchanged'
      - '$R^2$ is unchanged; the RSE is also unchanged'
    notes: >-
      Of the two main measures of fit, $R^2$ is a ratio with no units, while the RSE is in the units
      of the response.

  - id: fit.good-r2
    front: 'How high must $R^2$ be for a model to count as good?'
    back: 'There is no fixed level: it depends on the field and the purpose.'
    notes: >-
      In calibrating an instrument, 0.95 may signal a fault. In predicting human behaviour, where
      noise is large, 0.2 may be useful.

  - id: fit.correlation-meaning
    cloze: >-
      The correlation of two variables is their {{c1::covariance}} divided by the product of their
      {{c2::standard deviations}}.
    notes: >-
      The rescaling removes the units and keeps the result between $-1$ and $1$. It measures
      straight-line association only.

  - id: fit.correlation-formula
    cloze: >-
      Let $S_{xx}$ and $S_{yy}$ be the sums of squared deviations of $x$ and $y$ from their means,
      and $S_{xy}$ the sum of products of the deviations. The sample correlation is $r =$
      {{c1::$S_{xy} / \sqrt{S_{xx} \cdot S_{yy}}$}}.
    notes: >-
      The divisors $n - 1$ in the covariance and the standard deviations cancel. Unlike the slope,
      $r$ stays the same when $x$ and $y$ swap roles.

  - id: fit.correlation-formula.slope
    cloze: >-
      Let $r$ be the correlation of $x$ and $y$, and SD a sample standard deviation. The least
      squares slope of $y$ on $x$ is {{c1::$r \cdot \mathrm{SD}(y) / \mathrm{SD}(x)$}}.
    notes: >-
      So the slope and the correlation share a sign, and they are equal when both variables are
      standardised.

  - id: fit.r2-correlation
    front: >-
      In simple linear regression, how is $R^2$ related to the correlation $r$ of $x$ and $y$?
    back: '$R^2 = r^2$'
    notes: >-
      Both $r = 0.8$ and $r = -0.8$ give $R^2 = 0.64$. To recover $r$, take the square root and give
      it the sign of the slope.
