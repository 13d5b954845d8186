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

  - id: fit.rse-simple.live
    tags: [live]
    live:
      title: Residual standard error from the residuals
      stories:
        - {y_is: weight, x_is: age, rows: lambs, unit: kg}
        - {y_is: journey time, x_is: distance, rows: bus trips, unit: minutes}
        - {y_is: height, x_is: arm span, rows: swimmers, unit: cm}
        - {y_is: exam mark, x_is: coursework mark, rows: students, unit: marks}
      draw:
        first: integer(-4, 4, integer(4, 6))
      givens:
        e: shuffle(c(first, -sum(first)))
      require: max(abs(e)) <= 6 and sum(e^2) > 12
      text: |
        A least squares line of <<y_is>> on <<x_is>> is fitted to <<length(e)>> <<rows>>.
        Its residuals, in <<unit>>, are:

        <<e>>
      steps:
        rss: sum(e^2)
        n: length(e)
        rse: sqrt(rss / (n - 2))
      parts:
        - ask: What is the residual standard error?
          answer: rse
          hint: '$\mathrm{RSE} = \sqrt{\mathrm{RSS} / (n - 2)}$, where RSS adds up the squared residuals.'
          decimals: 2
          mistakes:
            - name: divided by n
              value: sqrt(rss / n)
              why: Divide by $n - 2$. The intercept and the slope each cost a degree of freedom.
            - name: forgot the intercept's degree of freedom
              value: sqrt(rss / (n - 1))
              why: You divided by $n - 1$; the intercept costs a degree of freedom too.
            - name: left out the square root
              value: rss / (n - 2)
              why: That estimates the variance $\sigma^2$. Take its square root.
          explain: >-
            This estimates $\sigma$: <<y_is>> scatters about the true line with a standard deviation
            of about <<round(rse, 1)>> <<unit>>.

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

  - id: fit.tss.live
    tags: [live]
    live:
      title: Split the total sum of squares, from a table
      stories:
        - {y_label: Eggs laid (y), base: 14}
        - {y_label: Minutes late (y), base: 12}
        - {y_label: Quiz score (y), base: 20}
      draw:
        # The noise is orthogonal to 1 and x, so the least squares fit is in whole numbers.
        x: '[-2, -1, 0, 1, 2]'
        bend: integer(-1, 1, 3)
        noise: bend[1] * [1, -2, 1, 0, 0] + bend[2] * [0, 1, -2, 1, 0] + bend[3] * [0, 0, 1, -2, 1]
      givens:
        y_hat: base + integer(-2, 4) + pick(-3, -2, -1, 1, 2, 3) * x
        y: y_hat + noise
      require: sum(noise^2) > 0
      text: |
        A least squares line with an intercept gives these fitted values, $\hat y$.

        <<table(y, y_hat)>>
      steps:
        y_bar: mean(y)
        tss: sum((y - y_bar)^2)
        rss: sum((y - y_hat)^2)
        explained: tss - rss
      parts:
        - ask: What is the total sum of squares, TSS?
          answer: tss
          exact: true
          mistakes:
            - name: gave RSS
              value: rss
              why: That is RSS. TSS measures each $y$ from the mean, not from its fitted value.
            - name: did not centre y
              value: sum(y^2)
              why: Subtract the mean from each $y$ before squaring.
            - name: gave the variance
              value: tss / (length(y) - 1)
              why: That is the sample variance of $y$. TSS is the sum, with no divisor.
          explain: This is the variation in $y$ before any predictor is used.
        - ask: What is the explained (regression) sum of squares?
          answer: explained
          exact: true
          mistakes:
            - name: gave RSS
              value: rss
              why: That is RSS, the part left unexplained. Subtract it from TSS.
            - name: gave R² for a sum of squares
              value: explained / tss
              why: That is $R^2$, the explained share. The sum of squares is not divided by TSS.
          explain: >-
            Of the total <<tss>>, the line explains <<explained>> and leaves <<rss>>. Adding up
            $(\hat y - \bar y)^2$ gives <<explained>> too.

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

  - id: fit.r2-formula.live-anova
    tags: [live]
    live:
      title: R² and the RSE from R's anova() table
      stories:
        - {x_label: Rainfall, y_label: Yield, y_is: yield, sigma: 1.5}
        - {x_label: Mileage, y_label: Price, y_is: price, sigma: 3}
        - {x_label: Practice, y_label: Score, y_is: score, sigma: 6}
      draw:
        x: normal(0, 1, integer(10, 24))
        y: normal(uniform(0.6, 2.2) * sigma * x, sigma)
        fit: lm(y ~ x)
      givens:
        out: anova(fit)
        explained: out.ss[1]
        rss: out.ss[2]
        df: out.df[2]
      require: 0.15 < r2 < 0.85
      text: |
        For a fitted line, `anova()` splits the variation in <<y_is>> into two sums of squares.

        <<out>>
      steps:
        tss:
          value: explained + rss
          note: The predictor's row holds the explained sum of squares, and the last row RSS.
        r2: explained / tss
        rse: sqrt(rss / df)
      parts:
        - ask: What is $R^2$?
          answer: r2
          also: 1 - rss / tss
          decimals: 2
          mistakes:
            - name: gave the unexplained share
              value: rss / tss
              why: RSS / TSS is the share left unexplained; $R^2$ is one minus that.
            - name: divided by RSS
              value: explained / rss
              why: The table prints no total. Add the two sums of squares to get TSS.
            - name: used mean squares
              value: explained / (explained + rss / df)
              why: $R^2$ comes from the `Sum Sq` column, not from `Mean Sq`.
          explain: The line explains <<percent(round(r2, 2))>> of the variation in <<y_is>>.
        - ask: What is the residual standard error?
          answer: rse
          decimals: 2
          mistakes:
            - name: left out the square root
              value: rss / df
              why: The residual mean square estimates $\sigma^2$. Take its square root.
            - name: ignored the degrees of freedom
              value: sqrt(rss)
              why: Divide RSS by its degrees of freedom before taking the root.
          explain: It is the root of the residual `Mean Sq`, in the units of <<y_is>>.

  - id: fit.r2-formula.live-backwards
    tags: [live]
    live:
      title: From R² back to RSS and TSS
      stories:
        - {y_is: wing length, x_is: body mass, rows: sparrows, sigma: 1.8}
        - {y_is: daily takings, x_is: footfall, rows: kiosks, sigma: 6}
        - {y_is: lung capacity, x_is: height, rows: divers, sigma: 0.6}
      givens:
        n: integer(10, 27)
        rse: round(sigma * uniform(0.7, 1.4), 1)
        r2: round(uniform(0.25, 0.9), 2)
      text: >-
        A report regresses <<y_is>> on <<x_is>> for <<n>> <<rows>>. It gives $R^2 = <<r2>>$ and a
        residual standard error of <<rse>>, but no sums of squares.
      steps:
        rss: rse^2 * (n - 2)
        tss:
          value: rss / (1 - r2)
          note: RSS is the share $1 - R^2$ of TSS.
      parts:
        - ask: What was RSS?
          answer: rss
          mistakes:
            - name: did not square the RSE
              value: rse * (n - 2)
              why: The RSE is a square root, so square it first.
            - name: ignored the degrees of freedom
              value: rse^2 * n
              why: RSS was divided by $n - 2$, so multiply by that.
          explain: This is the variation that the line leaves unexplained.
        - ask: What was TSS?
          answer: tss
          mistakes:
            - name: took R² as the unexplained share
              value: rss / r2
              why: $R^2$ is the explained share. RSS is the rest, $1 - R^2$.
            - name: multiplied by the share
              value: rss * (1 - r2)
              why: TSS is the whole, so it is larger than RSS. Divide by the share.
          explain: >-
            The line explains <<percent(r2)>> of this total and leaves <<percent(round(1 - r2, 2))>>.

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

  - id: fit.correlation-formula.live
    tags: [live]
    live:
      title: Correlation from a tiny table
      stories:
        - {x_label: Hours of sun (x), y_label: Visitors (y), base: 14, sign: 1}
        - {x_label: Coffees (x), y_label: Hours asleep (y), base: 7, sign: -1}
        - {x_label: Rehearsals (x), y_label: Wrong notes (y), base: 10, sign: -1}
        - {x_label: Hours of practice (x), y_label: Points (y), base: 8, sign: 1}
      draw:
        # Deviations that add up to zero keep both means whole.
        u: pick(1, 2, 3, 4)
        dx: '[[-3, -1, 1, 3], [-2, -1, 0, 3], [-3, 0, 1, 2], [-2, -1, 1, 2]][u, ]'
        three: round(sign * 0.6 * dx[1:3] + uniform(-1.8, 1.8, 3))
      givens:
        x: integer(3, 5) + dx
        y: base + c(three, -sum(three))
      require:
        - 2 < sum((y - base)^2) and max(abs(y - base)) <= 4
        - 0.3 < sign * r < 0.96
      text: |
        Two variables are recorded on four days.

        <<table(x, y)>>
      steps:
        x_bar: mean(x)
        y_bar: mean(y)
        sxy: sum((x - x_bar) * (y - y_bar))
        sxx: sum((x - x_bar)^2)
        syy: sum((y - y_bar)^2)
        r: sxy / sqrt(sxx * syy)
      parts:
        - ask: What is the correlation of $x$ and $y$?
          answer: r
          also:
            - sxy / (sqrt(sxx) * sqrt(syy))
            - (sxy / 3) / (sqrt(sxx / 3) * sqrt(syy / 3))
          decimals: 2
          mistakes:
            - name: gave the slope
              value: sxy / sxx
              when: abs(syy / sxx - 1) > 0.2
              why: That is the slope. A correlation allows for the spread of $y$ too.
            - name: left out the square root
              value: sxy / (sxx * syy)
              why: Divide by the square root of $S_{xx} \cdot S_{yy}$.
            - name: gave the covariance
              value: sxy / (length(x) - 1)
              why: That is the covariance. Divide it by both standard deviations.
          explain: >-
            In this sample $y$ tends to <<if(r > 0, "rise", "fall")>> as $x$ rises. Points exactly
            on a <<if(r > 0, "rising", "falling")>> straight line would give $r = <<sign>>$.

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

  - id: fit.r2-correlation.live
    tags: [live]
    live:
      title: Correlation from sums, and R² from it
      stories:
        - {y_is: bill length, x_is: flipper length, rows: penguins, sign: 1}
        - {y_is: gas use, x_is: outdoor temperature, rows: days, sign: -1}
        - {y_is: sprint time, x_is: jump height, rows: athletes, sign: -1}
        - {y_is: the final mark, x_is: the midterm mark, rows: students, sign: 1}
      givens:
        sxx: 10 * integer(8, 60)
        syy: 10 * integer(8, 60)
        sxy: round(sign * uniform(0.4, 0.92) * sqrt(sxx * syy))
      text: >-
        For a sample of <<rows>>, $x$ is <<x_is>> and $y$ is <<y_is>>. About the means,
        $S_{xx} = <<sxx>>$, $S_{yy} = <<syy>>$ and $S_{xy} = <<sxy>>$.
      steps:
        r: sxy / sqrt(sxx * syy)
        r2: r^2
      parts:
        - ask: What is the correlation $r$?
          answer: r
          also: sxy / (sqrt(sxx) * sqrt(syy))
          decimals: 3
          mistakes:
            - name: gave the slope
              value: sxy / sxx
              why: That is the slope. A correlation allows for the spread of $y$ too.
            - name: left out the square root
              value: sxy / (sxx * syy)
              why: Divide by the square root of $S_{xx} \cdot S_{yy}$.
          explain: The association is <<if(r > 0, "positive", "negative")>>, like $S_{xy}$.
        - ask: What share of the variation in $y$ does the least squares line explain?
          answer: r2
          also:
            - sxy^2 / (sxx * syy)
            - sxy / sxx * sxy / syy
          decimals: 2
          mistakes:
            - name: gave r for R²
              value: abs(r)
              why: The share explained is $R^2$, the square of the correlation.
            - name: gave the unexplained share
              value: 1 - r2
              why: That is the share left unexplained.
          explain: >-
            With one predictor $R^2 = r^2$, so the line explains <<percent(round(r2, 2))>> of the
            variation in <<y_is>>.

  - id: fit.r2-correlation.live-backwards
    tags: [live]
    live:
      title: From R² back to the correlation and the slope
      stories:
        - {y_is: resting pulse, x_is: hours of exercise, rows: adults, way: down, wide: 9, narrow: 3}
        - {y_is: weight, x_is: height, rows: rowers, way: up, wide: 12, narrow: 7}
        - {y_is: resale price, x_is: age, rows: tractors, way: down, wide: 14, narrow: 4}
        - {y_is: crop, x_is: trunk girth, rows: apple trees, way: up, wide: 16, narrow: 6}
      givens:
        r2: round(uniform(0.2, 0.8), 2)
        s_x: round(narrow * uniform(0.8, 1.2), 1)
        s_y: round(wide * uniform(0.8, 1.2), 1)
      text: >-
        For a sample of <<rows>>, the least squares line of <<y_is>> on <<x_is>> slopes
        <<way>>, with $R^2 = <<r2>>$. The standard deviation is
        <<s_x>> for <<x_is>> and <<s_y>> for <<y_is>>.
      symbols: {b1: \hat\beta_1, s_x: '\mathrm{SD}(x)', s_y: '\mathrm{SD}(y)'}
      steps:
        r:
          value: if(way == "up", sqrt(r2), -sqrt(r2))
          note: The correlation has the sign of the slope.
        b1: r * s_y / s_x
      parts:
        - ask: What is the correlation of the two variables?
          answer: r
          decimals: 3
          mistakes:
            - name: gave R² for r
              value: sign(r) * r2
              why: $R^2$ is the square of the correlation, so take its root.
            - name: lost the slope's sign
              value: sqrt(r2)
              when: r < 0
              why: The line slopes downward, so take the negative root.
            - name: squared R² again
              value: sign(r) * r2^2
              why: $R^2$ is already the square. Take its root.
          explain: $R^2$ gives the size of $r$, and only the line's direction gives its sign.
        - ask: What is the slope?
          answer: b1
          also: r * (s_y / s_x)
          decimals: 2
          mistakes:
            - name: regressed x on y
              value: r * s_x / s_y
              why: A slope is in units of $y$ per unit of $x$, so the response's SD goes on top.
            - name: left out the correlation
              value: sign(r) * s_y / s_x
              why: That is the slope of a perfect fit. Multiply the ratio of the SDs by $r$.
          explain: >-
            One SD more in <<x_is>> goes with <<round(abs(r), 2)>> of an SD
            <<if(r > 0, "more", "less")>> in <<y_is>>, on average.
