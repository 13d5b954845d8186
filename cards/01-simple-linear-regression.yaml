deck: "Linear regression::01 Simple linear regression"
tags: [simple-linear-regression]
cards:
  - id: slr.roles
    cloze: >-
      In a regression, the variable being explained is the {{c1::response}} (or dependent variable).
      A variable used to explain it is a {{c2::predictor}} (or independent variable, or covariate).
    notes: >-
      The response is written $y$ and the predictor $x$. To "regress price on floor area" is to make
      price the response.

  - id: slr.name
    front: 'In "simple linear regression", what does "simple" mean?'
    back: There is only one predictor
    wrong:
      - The line has no intercept
      - The data contain no noise
      - There is only one response
    notes: >-
      "Simple" means one predictor. "Linear" means that the unknown constants are only multiplied by
      known values and added up. "Regression" means that the response is a number, not a category.

  - id: slr.model
    cloze: >-
      The simple linear regression model for response $y_i$ and predictor $x_i$ is signal plus
      noise: $y_i =$ {{c1::$\beta_0 + \beta_1 x_i$::signal}} + {{c2::$\varepsilon_i$::noise}}.
    notes: >-
      The line gives the mean response at each $x$, with intercept $\beta_0$ and slope $\beta_1$.
      The error $\varepsilon_i$ holds all that the line misses, such as other causes and measurement
      noise.

  - id: slr.approx-symbol
    front: >-
      Why is a regression model sometimes written $Y \approx \beta_0 + \beta_1 X$, with $\approx$ in
      place of an equals sign?
    back: 'The error term is left out, so the line does not give $Y$ exactly.'
    notes: >-
      Read it as "is approximately modelled as". Adding the error restores the equals sign:
      $Y = \beta_0 + \beta_1 X + \varepsilon$.

  - id: slr.coefficients
    front: >-
      What one word names both $\beta_0$ and $\beta_1$ in the model
      $y = \beta_0 + \beta_1 x + \varepsilon$?
    back: coefficients
    typed: true
    accept:
      - parameters
      - coefficient
      - parameter
      - regression coefficients
      - model coefficients
      - model parameters
      - the coefficients
      - the parameters
      - regression parameters
    notes: >-
      The coefficients, or parameters, are fixed but unknown numbers. Fitting the model means
      estimating them from data.

  - id: slr.intercept-meaning
    front: >-
      In $y = \beta_0 + \beta_1 x + \varepsilon$, what does the intercept $\beta_0$ stand for?
    back: 'The mean response at $x = 0$.'
    notes: >-
      Put $x = 0$ and the slope term vanishes. Single cases still scatter about that mean, by their
      errors.

  - id: slr.slope-meaning
    front: 'In $y = \beta_0 + \beta_1 x + \varepsilon$, what does the slope $\beta_1$ stand for?'
    back: 'The difference in mean response for each extra unit of $x$.'
    notes: >-
      Its units are units of $y$ per unit of $x$. If mean rent is $300 + 12x$ euros for $x$ square
      metres, flats one square metre larger cost 12 euros more on average.

  - id: slr.slope-meaning.causation
    front: >-
      In a survey, regressing exam mark on hours of study gives a slope of 3. What does that show?
    back: Students who studied an hour more scored 3 more on average
    wrong:
      - Studying an hour more causes a gain of 3 marks on average
      - Each student who studied an hour more scored exactly 3 more
      - Students who scored a mark more studied 3 hours more on average
    notes: >-
      A slope describes an association in the mean. Keen students may both study more and score
      more, so a claim of cause needs further grounds, such as a randomised experiment.
    tags: [misconception]

  - id: slr.extrapolation
    front: Extrapolation
    back: Using a regression model at predictor values outside the range of the data
    reverse: true
    notes: >-
      Nothing in the data shows that the line continues there. Even the intercept can be an
      extrapolation: in a fit of adults' weight on height, it describes someone 0 cm tall.

  - id: slr.fitted-line
    cloze: >-
      A best-fit line has estimated intercept $\hat\beta_0$ and estimated slope $\hat\beta_1$. Its
      fitted value at $x_i$ is $\hat y_i =$ {{c1::$\hat\beta_0 + \hat\beta_1 x_i$}}.
    notes: >-
      A hat marks an estimate: $\beta_1$ is the true slope and $\hat\beta_1$ is computed from the
      sample. There is no error term, because a fitted value lies on the line.

  - id: slr.fitted-line.live
    tags: [live]
    live:
      title: A fitted value from the line
      stories:
        - {rows: students, one: a student, x_is: hours of study, y_is: the exam mark,
           unit: marks, base: 38, rate: 2.4, low: 3, high: 14}
        - {rows: used cars, one: a car, x_is: age in years, y_is: price in thousands of euros,
           unit: thousand euros, base: 28, rate: -1.6, low: 2, high: 9}
        - {rows: seedlings, one: a seedling, x_is: weeks since sowing, y_is: height in cm,
           unit: cm, base: 4, rate: 1.8, low: 3, high: 12}
        - {rows: taxi rides, one: a ride, x_is: distance in km, y_is: the fare in euros,
           unit: euros, base: 5, rate: 1.7, low: 3, high: 20}
      givens:
        b0: round(base * uniform(0.85, 1.15))
        b1: round(rate * uniform(0.75, 1.25), 1)
        x: integer(low, high)
      text: |
        A line fitted to a sample of <<rows>> is

        $$\hat y = <<b0>> + <<b1>>x$$

        where $x$ is <<x_is>> and $y$ is <<y_is>>.
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1}
      steps:
        y_hat: b0 + b1 * x
      parts:
        - ask: What is the fitted value for <<one>> with $x = <<x>>$?
          answer: y_hat
          decimals: 1
          mistakes:
            - name: left out the intercept
              value: b1 * x
              why: That is only the change from $x = 0$. Add the intercept.
            - name: swapped slope and intercept
              value: b1 + b0 * x
              why: The slope multiplies $x$; the intercept stands alone.
            - name: added before multiplying
              value: (b0 + b1) * x
              why: Multiply only the slope by $x$, then add the intercept.
          explain: >-
            The line estimates that <<rows>> with $x = <<x>>$ average <<round(y_hat, 1)>> <<unit>>.
            Single cases scatter about that.

  - id: slr.slope-meaning.live
    tags: [live]
    live:
      title: Read a slope and an intercept
      stories:
        - {rows: homes, x_is: the outdoor temperature in °C, y_is: daily heating use in kWh,
           x_unit: °C, unit: kWh, base: 60, rate: -2.6, top: 15}
        - {rows: nurses, x_is: experience in years, y_is: hourly pay in euros,
           x_unit: years, unit: euros, base: 21, rate: 0.6, top: 20}
        - {rows: villages, x_is: altitude in hundreds of metres, y_is: July temperature in °C,
           x_unit: hundred metres, unit: °C, base: 24, rate: -0.6, top: 16}
        - {rows: tomato plants, x_is: fertiliser in grams, y_is: height in cm,
           x_unit: grams, unit: cm, base: 70, rate: 1.8, top: 18}
      draw:
        slope_asked: pick(0, 1, 1) == 1
      givens:
        b0: round(base * uniform(0.9, 1.1))
        b1: round(rate * uniform(0.7, 1.3), 1)
        x_1: integer(2, 7)
        x_2: integer(x_1 + 3, top)
      text: >-
        For a sample of <<rows>>, $x$ is <<x_is>> and $y$ is <<y_is>>. The fitted line is
        $\hat y = <<b0>> + <<b1>>x$.
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, change: \Delta\hat y}
      steps:
        change:
          value: b1 * (x_2 - x_1)
          note: The intercept is in both fitted values, so it cancels.
      parts:
        - ask: >-
            How much does $\hat y$ change as $x$ goes from <<x_1>> to <<x_2>>? A fall is negative.
          answer: change
          decimals: 1
          mistakes:
            - name: gave the change for one unit
              value: b1
              why: That is the change for one unit of $x$, and $x$ moves by <<x_2 - x_1>>.
            - name: put the intercept in a difference
              value: b0 + b1 * (x_2 - x_1)
              why: The intercept is in both fitted values, so it cancels in their difference.
            - name: gave the fitted value
              value: b0 + b1 * x_2
              why: That is the fitted value at <<x_2>>. Subtract the one at <<x_1>>.
          explain: >-
            On average, $y$ is <<round(abs(change), 1)>> <<unit>> <<if(b1 > 0, "higher", "lower")>>
            where $x$ is <<x_2 - x_1>> <<x_unit>> greater.
        - ask: What does the number $<<if(slope_asked, b1, b0)>>$ in the line estimate?
          hint: Put $x = 0$ into the line, and then $x = 1$.
          choices:
            - text: The mean of $y$ over all <<rows>>
              why: The overall mean is the line's height at the mean of $x$.
            - text: The mean of $y$ where $x = 0$
              when: not slope_asked
              why: That is the intercept, the number that stands alone.
            - text: The difference in mean $x$ for one more unit of $y$
              why: The line predicts $y$ from $x$, not the other way round.
            - text: The difference in mean $y$ for one more unit of $x$
              when: slope_asked
              why: That is the slope, the number that multiplies $x$.
          explain: >-
            The intercept, <<b0>>, is the fitted mean at $x = 0$. The slope, $<<b1>>$, is how that
            mean moves with each unit of $x$.

  - id: slr.extrapolation.live
    tags: [live]
    live:
      title: Spot an extrapolation
      stories:
        - {rows: children, x_is: age in years, y_is: height in cm,
           base: 80, rate: 6, low: 4, span: 7}
        - {rows: used cars, x_is: age in years, y_is: price in thousands of euros,
           base: 30, rate: -1.3, low: 4, span: 7}
        - {rows: summer days, x_is: the temperature in °C, y_is: ice creams sold at a kiosk,
           base: -60, rate: 8, low: 19, span: 10}
        - {rows: flats, x_is: floor area in m², y_is: monthly rent in euros,
           base: 250, rate: 11, low: 40, span: 45}
      draw:
        start: low + integer(0, 2)
        end: start + span + integer(0, 2)
        below: start - integer(2, ceiling(span / 3))
        above: end + integer(2, ceiling(span / 2))
      givens:
        b0: round(base * uniform(0.95, 1.05))
        b1: round(rate * uniform(0.9, 1.1), 1)
        x_min: start
        x_max: end
        inside: distinct(start + 1, end - 1, 3)
        outside: pick(below, above)
      text: >-
        For a sample of <<rows>>, $x$ is <<x_is>> and $y$ is <<y_is>>. The fitted line is
        $\hat y = <<b0>> + <<b1>>x$. In the sample, $x$ runs from <<x_min>> to <<x_max>>.
      parts:
        - ask: Which prediction has the least support from the data?
          hint: Where were the data collected?
          choices:
            - text: $\hat y = <<round(b0 + b1 * outside, 1)>>$ at $x = <<outside>>$
              when: true
            - text: $\hat y = <<round(b0 + b1 * inside[1], 1)>>$ at $x = <<inside[1]>>$
              why: The sample has values of $x$ on both sides of <<inside[1]>>.
            - text: $\hat y = <<round(b0 + b1 * inside[2], 1)>>$ at $x = <<inside[2]>>$
              why: The sample has values of $x$ on both sides of <<inside[2]>>.
            - text: $\hat y = <<round(b0 + b1 * inside[3], 1)>>$ at $x = <<inside[3]>>$
              why: The sample has values of $x$ on both sides of <<inside[3]>>.
          explain: >-
            $x = <<outside>>$ lies <<if(outside < x_min, "below", "above")>> all the data, so this
            is an extrapolation: nothing shows that the line continues there. The intercept,
            $<<b0>>$, is one too, since $x = 0$ is also outside the data.

  - id: slr.residual
    front: >-
      A case has observed response $y_i$ and fitted value $\hat y_i$. What is its residual $e_i$?
    back: '$e_i = y_i - \hat y_i$, observed minus fitted.'
    notes: 'A point above the line has a positive residual: the line predicts too little for it.'

  - id: slr.residual.live
    tags: [live]
    live:
      title: A residual, and what its sign says
      stories:
        - {rows: students, one: student, x_is: hours of study, y_is: the exam mark,
           unit: marks, base: 38, rate: 2.4, low: 3, high: 13, miss: 9}
        - {rows: runners, one: runner, x_is: training runs a week, y_is: race time in minutes,
           unit: minutes, base: 62, rate: -2.5, low: 2, high: 7, miss: 6}
        - {rows: deliveries, one: delivery, x_is: distance in km, y_is: time taken in minutes,
           unit: minutes, base: 12, rate: 2.6, low: 3, high: 14, miss: 7}
      givens:
        b0: round(base * uniform(0.9, 1.1))
        b1: round(rate * uniform(0.75, 1.25), 1)
        x: integer(low, high)
        y: round(b0 + b1 * x + pick(-1, 1) * uniform(1.5, miss))
      text: >-
        For a sample of <<rows>>, $x$ is <<x_is>> and $y$ is <<y_is>>. The fitted line is
        $\hat y = <<b0>> + <<b1>>x$. One <<one>> has $x = <<x>>$ and $y = <<y>>$.
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1}
      steps:
        y_hat: b0 + b1 * x
        e: y - y_hat
      parts:
        - ask: What is the residual of this <<one>>?
          answer: e
          decimals: 1
          mistakes:
            - name: took fitted minus observed
              value: y_hat - y
              why: A residual is observed minus fitted, in that order.
            - name: gave the fitted value
              value: y_hat
              why: That is the fitted value. Subtract it from the observed $y$.
            - name: left out the intercept
              value: y - b1 * x
              why: The fitted value includes the intercept.
          explain: The line misses this <<one>> by <<round(abs(e), 1)>> <<unit>>.
        - ask: Where does the point lie, and how does the line err?
          hint: Compare the observed $y$ with the fitted value.
          choices:
            - text: Above the line, which predicts too little
              when: e > 0
              why: That needs a positive residual, with $y$ greater than $\hat y$.
            - text: Above the line, which predicts too much
              why: A line that passes under a point predicts too little for it.
            - text: Below the line, which predicts too little
              why: A line that passes over a point predicts too much for it.
            - text: Below the line, which predicts too much
              when: e < 0
              why: That needs a negative residual, with $y$ less than $\hat y$.
          explain: >-
            The residual is <<if(e > 0, "positive", "negative")>>: the observed <<y>> is
            <<if(e > 0, "more", "less")>> than the fitted <<round(y_hat, 1)>>.

  - id: slr.rss
    cloze: 'With residuals $e_i$, the residual sum of squares is RSS $=$ {{c1::$\sum e_i^2$}}.'
    notes: >-
      Written out for a line, it is $\sum (y_i - \hat\beta_0 - \hat\beta_1 x_i)^2$. Squaring stops
      positive and negative residuals from cancelling, and makes large misses count most.

  - id: slr.mean-squared-residual
    front: >-
      A line fitted to $n$ points has residual sum of squares RSS. What is the mean squared
      residual?
    back: '$\mathrm{RSS} / n$'
    wrong:
      - '$\mathrm{RSS} / 2$'
      - '$\mathrm{RSS}^2 / n$'
      - '$\sqrt{\mathrm{RSS}} / n$'
    notes: >-
      RSS adds up $n$ squared vertical gaps between the points and the line, so their mean is that
      sum over $n$.

  - id: slr.rss.live
    tags: [live]
    live:
      title: RSS and the mean squared residual from a table
      stories:
        - {rows: seedlings, x_label: Age in weeks (x), y_label: Height in cm (y), base: 6, sign: 1}
        - {rows: used cars, x_label: Age in years (x), y_label: Price in thousands (y), base: 32,
           sign: -1}
        - {rows: shifts, x_label: Staff (x), y_label: Orders packed (y), base: 9, sign: 1}
        - {rows: learner drivers, x_label: Lessons (x), y_label: Errors (y), base: 30, sign: -1}
      givens:
        b0: base + integer(-2, 3)
        b1: sign * integer(2, 3)
        x: sort(distinct(1, 7, 4))
        y: b0 + b1 * x + shuffle(c(integer(1, 4), integer(-4, -1), integer(-3, 3, 2)))
      text: |
        The line $\hat y = <<b0>> + <<b1>>x$ is proposed for these four <<rows>>.

        <<table(x, y)>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, mean_square: '\text{mean square}'}
      steps:
        y_hat: b0 + b1 * x
        e: y - y_hat
        rss: sum(e^2)
        n: length(x)
        mean_square: rss / n
      parts:
        - ask: What is its RSS?
          answer: rss
          exact: true
          mistakes:
            - name: did not square the residuals
              value: sum(abs(e))
              why: You added the sizes of the residuals. Square each one first.
            - name: squared after adding
              value: sum(e)^2
              why: Square each residual before adding, or the signs cancel.
          explain: >-
            The largest miss, of <<max(abs(e))>>, gives <<max(e^2)>> of the <<rss>>: squaring makes
            large misses count most.
        - ask: What is the mean squared residual, as a plain average over the points?
          hint: RSS adds up one squared residual for each point.
          answer: mean_square
          decimals: 2
          mistakes:
            - name: divided by degrees of freedom
              value: rss / (n - 2)
              why: >-
                Dividing by $n - 2$ estimates $\sigma^2$ from a least squares line. A plain mean
                divides by the number of points, here <<n>>.
            - name: divided by n - 1
              value: rss / (n - 1)
              why: A plain mean divides by the number of points, here <<n>>.
          explain: >-
            This is the average squared vertical gap. Its root, <<round(sqrt(mean_square), 1)>>, is
            a typical miss in the units of $y$.

  - id: slr.least-squares
    front: How does ordinary least squares (OLS) choose the intercept and slope?
    back: It takes the pair with the smallest residual sum of squares (RSS).
    notes: >-
      Every candidate line has its own RSS. As long as the $x$ values are not all equal, exactly one
      line has the smallest.

  - id: slr.least-squares.live
    tags: [live]
    live:
      title: Which of two lines does least squares prefer?
      stories:
        - {x_label: Day (x), y_label: Shoots (y), base: 9, sign: 1}
        - {x_label: Hours (x), y_label: Litres left (y), base: 30, sign: -1}
        - {x_label: Adverts (x), y_label: Enquiries (y), base: 12, sign: 1}
      draw:
        level: base + integer(-2, 2)
        rate: sign * integer(2, 3)
        tilt: shuffle([0, sign])
        pivot: integer(2, 4)
      givens:
        a0: level - pivot * tilt[1]
        a1: rate + tilt[1]
        b0: level - pivot * tilt[2]
        b1: rate + tilt[2]
        x: sort(distinct(1, 6, 3))
        y: round((a0 + b0 + (a1 + b1) * x) / 2 + uniform(-2.5, 2.5, 3))
      require:
        - min(sign * diff(y)) >= 0
        - abs(rss_A - rss_B) > 1 and min(rss_A, rss_B) > 1
      text: |
        Two lines are proposed for these data.

        <<table(x, y)>>

        Line A is $\hat y = <<a0>> + <<a1>>x$, and line B is $\hat y = <<b0>> + <<b1>>x$.
      steps:
        e_A: y - (a0 + a1 * x)
        rss_A: sum(e_A^2)
        e_B: y - (b0 + b1 * x)
        rss_B: sum(e_B^2)
      parts:
        - ask: What is the RSS of line A?
          answer: rss_A
          exact: true
          mistakes:
            - name: did not square the residuals
              value: sum(abs(e_A))
              why: You added the sizes of the residuals. Square each one first.
          explain: Line A's squared vertical gaps add up to <<rss_A>>.
        - ask: What is the RSS of line B?
          answer: rss_B
          exact: true
          mistakes:
            - name: did not square the residuals
              value: sum(abs(e_B))
              why: You added the sizes of the residuals. Square each one first.
          explain: Line B's squared vertical gaps add up to <<rss_B>>.
        - ask: Which line is better by the least squares criterion?
          hint: What does least squares make as small as it can?
          choices:
            - {text: Line A, when: rss_A < rss_B, why: Least squares prefers the smaller RSS.}
            - {text: Line B, when: rss_B < rss_A, why: Least squares prefers the smaller RSS.}
          explain: >-
            The smaller RSS wins. The least squares line has the smallest of all lines: here its RSS
            is <<round(lm(y ~ x).rss, 2)>>.

  - id: slr.slope-formula
    cloze: >-
      Let $S_{xx} = \sum (x_i - \bar x)^2$ and $S_{xy} = \sum (x_i - \bar x)(y_i - \bar y)$. The
      least squares slope is $\hat\beta_1 =$ {{c1::$S_{xy} / S_{xx}$}}.
    notes: >-
      It sets how $x$ and $y$ vary together against how $x$ varies alone; $\bar x$ and $\bar y$ are
      the sample means. It comes from setting both derivatives of RSS to zero.

  - id: slr.intercept-formula
    cloze: >-
      Given the least squares slope $\hat\beta_1$ and the sample means $\bar x$ and $\bar y$, the
      intercept is $\hat\beta_0 =$ {{c1::$\bar y - \hat\beta_1 \bar x$}}.
    notes: >-
      Find the slope first. The intercept then moves the line up or down until the residuals sum to
      zero.

  - id: slr.intercept-formula.means
    front: Which point does every least squares line with an intercept pass through?
    back: 'The point of means, $(\bar x, \bar y)$.'
    notes: >-
      Rearranging $\hat\beta_0 = \bar y - \hat\beta_1 \bar x$ gives
      $\bar y = \hat\beta_0 + \hat\beta_1 \bar x$.

  - id: slr.slope-formula.live
    tags: [live]
    live:
      title: Slope and intercept from a tiny table
      stories:
        - {rows: pupils, x_label: Hours of practice (x), y_label: Quiz score (y), sign: 1, base: 4}
        - {rows: used cars, x_label: Age in years (x), y_label: Price in thousands (y), sign: -1,
           base: 32}
        - {rows: seedlings, x_label: Age in weeks (x), y_label: Height in cm (y), sign: 1, base: 8}
      givens:
        x: sort(distinct(1, 9, 4))
        y: round(base + sign * uniform(1, 2.5) * x + normal(0, 1.2, 4))
      require:
        - mod(sum(x), 4) == 0
        - mod(sum(y), 2) == 0 and min(y) > 0
        - sign * b1 > 0.3
      text: |
        Fit the least squares line of $y$ on $x$ to these four <<rows>>.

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
          also: (sxy / 3) / (sxx / 3)
          decimals: 2
          mistakes:
            - name: regressed x on y
              value: sxy / sum((y - y_bar)^2)
              why: You divided by $S_{yy}$, which gives the slope of $x$ on $y$.
            - name: inverted the slope
              value: sxx / sxy
              when: abs(abs(b1) - 1) > 0.1
              why: That is upside down. $S_{xy}$ goes on top.
            - name: did not centre x and y
              value: sum(x * y) / sum(x^2)
              why: That line runs through the origin. Subtract the means first.
          explain: The fitted $y$ <<if(b1 > 0, "rises", "falls")>> by <<round(abs(b1), 2)>> for each unit of $x$.
        - ask: What is the intercept?
          answer: b0
          also: y_bar - (sxy / 3) / (sxx / 3) * x_bar
          decimals: 1
          mistakes:
            - name: added the slope's term
              value: y_bar + b1 * x_bar
              why: The line passes through $(\bar{x}, \bar{y})$, so subtract $\hat\beta_1 \bar{x}$.
          explain: The line is $\hat{y} = <<round(b0, 1)>> + <<round(b1, 2)>>x$.

  - id: slr.intercept-formula.live
    tags: [live]
    live:
      title: The least squares line from sums
      stories:
        - {rows: fields, x_is: rainfall in cm, y_is: yield in tonnes,
           centre: 12, spread: 3, base: 14, rate: 1.3}
        - {rows: phones, x_is: age in months, y_is: battery life in hours,
           centre: 14, spread: 5, base: 34, rate: -0.5}
        - {rows: cafés, x_is: the number of tables, y_is: lunches sold a day,
           centre: 11, spread: 3, base: 16, rate: 2.6}
      draw:
        slope: round(rate * uniform(0.7, 1.3), 1)
        middle: centre + integer(-3, 3)
      givens:
        n: pick(8, 10, 12, 15, 20, 25)
        sum_x: n * middle
        sum_y: n * round(base * uniform(0.8, 1.2) + slope * middle)
        sxx: 10 * round(n * spread^2 * uniform(0.07, 0.13))
        sxy: round(slope * sxx)
      text: |
        For <<n>> <<rows>>, $x$ is <<x_is>> and $y$ is <<y_is>>.

        The totals are $\sum x_i = <<sum_x>>$ and $\sum y_i = <<sum_y>>$.
        About the means, $S_{xx} = <<sxx>>$ and $S_{xy} = <<sxy>>$.
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, sum_x: \sum x_i, sum_y: \sum y_i}
      steps:
        b1: sxy / sxx
        x_bar: sum_x / n
        y_bar: sum_y / n
        b0: y_bar - b1 * x_bar
      parts:
        - ask: What is the least squares slope?
          answer: b1
          decimals: 2
          mistakes:
            - name: inverted the slope
              value: sxx / sxy
              why: That is upside down. $S_{xy}$ goes on top.
            - name: divided the totals
              value: sum_y / sum_x
              why: That line runs through the origin. The slope comes from sums about the means.
          explain: >-
            The fitted $y$ <<if(b1 > 0, "rises", "falls")>> by <<round(abs(b1), 2)>> for each unit
            of $x$.
        - ask: What is the intercept?
          answer: b0
          decimals: 1
          mistakes:
            - name: added the slope's term
              value: y_bar + b1 * x_bar
              why: The line passes through $(\bar x, \bar y)$, so subtract $\hat\beta_1 \bar x$.
            - name: used totals for means
              value: sum_y - b1 * sum_x
              why: Divide each total by $n$ first.
            - name: swapped the means
              value: x_bar - b1 * y_bar
              why: Start from $\bar y$. The slope multiplies $\bar x$.
          explain: >-
            The line $\hat y = <<round(b0, 1)>> + <<round(b1, 2)>>x$ passes through the point of
            means, $(<<x_bar>>, <<y_bar>>)$.

  - id: slr.least-squares.vertical
    front: >-
      In a scatter plot of $y$ against $x$, which distances from the points to the line does least
      squares add up and minimise?
    back: Squared vertical distances
    wrong:
      - Squared perpendicular distances
      - Absolute vertical distances
      - Squared horizontal distances
    notes: >-
      The aim is to predict $y$, so a miss is measured along the $y$ axis. That is why regressing
      $x$ on $y$ gives a different line.
    tags: [misconception]

  - id: slr.residual.sum
    front: What is the sum of the residuals from a least squares fit with an intercept?
    back: Zero.
    notes: If it were not, moving the line up or down by the mean residual would lower the RSS.

  - id: slr.residual.vs-error
    cloze: >-
      The gap from a point to the true line is its {{c1::error}}, which is never observed. The gap
      from the point to the fitted line is its {{c1::residual}}, which we can compute.
    notes: >-
      The error is $\varepsilon_i = y_i - \beta_0 - \beta_1 x_i$ and the residual is
      $e_i = y_i - \hat\beta_0 - \hat\beta_1 x_i$. They differ because the estimates are not the
      true coefficients.
    tags: [misconception]

  - id: slr.fitted-line.hats
    front: Which of these is the equation of a line fitted to a sample?
    back: '$\hat y = \hat\beta_0 + \hat\beta_1 x$'
    wrong:
      - '$\hat y = \beta_0 + \beta_1 x$'
      - '$\hat y = \hat\beta_0 + \hat\beta_1 x + \varepsilon$'
      - '$y = \beta_0 + \beta_1 x + \varepsilon$'
    notes: >-
      A fitted line is built from estimates, so its coefficients carry hats, and it has no error
      term. A bare $\beta$ is a true, unknown coefficient.
    tags: [misconception]
