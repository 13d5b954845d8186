deck: "Linear regression::13 From question to method"
tags: [question-to-method]
cards:
  - id: apply.any-relationship
    front: >-
      A grower regresses yield on rain, sunshine and fertiliser. Which result answers "is yield
      related to any of these at all?"
    back: The overall F-test
    wrong:
      - The smallest t-test p-value
      - The t-test of the intercept
      - The residual standard error
    notes: >-
      It tests all the slopes at once, at the stated level. Picking the best of several t-tests
      raises the chance of a false alarm.

  - id: apply.strength
    front: >-
      Which pair of results answers "how strong is the relationship between the response and the
      predictors?"
    back: '$R^2$ and the residual standard error'
    wrong:
      - The F statistic and its p-value
      - The intercept and the largest slope
      - The leverages and the inflation factors
    notes: >-
      $R^2$ is the share of variation explained, and the RSE is the typical miss in the response's
      units. A p-value measures evidence, not strength.

  - id: apply.which-predictors
    front: >-
      Which results of a multiple regression answer "is there evidence that this predictor matters,
      given the others?"
    back: 'Its $t$ statistic and p-value'
    wrong:
      - The size of its coefficient
      - Its correlation with the response
      - The overall F statistic and p-value
    notes: >-
      A coefficient's size depends on the units, and a correlation ignores the other predictors.
      Check for collinearity before dismissing a predictor.

  - id: apply.which-predictors.live
    tags: [live]
    live:
      title: Any relationship, which predictors, and how strong
      stories:
        - {y_label: Yield, a_label: Rain, b_label: Fertiliser, as: [300, 700], bs: [40, 160], ys: [50, 95]}
        - {y_label: Sales, a_label: Radio, b_label: Posters, as: [5, 50], bs: [2, 30], ys: [120, 300]}
        - {y_label: Score, a_label: Sleep, b_label: Revision, as: [5, 9], bs: [2, 25], ys: [38, 92]}
      draw:
        d: simulate(integer(20, 45), 2, signal = 0, collinearity = pick(0.1, 0.3, 0.85))
        a: rescale(d.x1, as[1], as[2])
        b: rescale(d.x2, bs[1], bs[2])
        slopes: pick([0, 0], [0, 0], [0, 0], [0.7, 0], [0, 0.7], [0.7, 0.7], [0.7, 0.7])
        y: rescale(slopes[1] * d.x1 + slopes[2] * d.x2 + d.y, ys[1], ys[2])
        fit: lm(y ~ a + b)
      givens:
        out: summary(fit, show = "fit")
        p_f: out.f_p
        p_a: out.p[2]
        p_b: out.p[3]
        r2: out.r2
      require:
        - all(abs(c(p_f, p_a, p_b) - 0.05) > 0.005) and r2 > 0.01
        - (p_f < 0.05 or min(p_a, p_b) > 0.05) and all(fit.t[2:3] > -1.9)
      text: |
        R fits `<<fit.formula>>`.

        <<out>>
      symbols: {p_f: p_F}
      parts:
        - ask: At the 5% level, is there evidence that the response is related to any predictor?
          choices:
            - {text: 'Yes', when: p_f < 0.05, why: 'Read the p-value of the F statistic, not that of the intercept.'}
            - {text: 'No', when: p_f >= 0.05, why: 'This is a question for the F-test, on the last line.'}
          hint: One test covers all the slopes at once.
          explain: The overall F-test answers this. It tests both slopes at once.
        - ask: For which predictors is there evidence, at 5%, that they matter given the other?
          choices:
            - {text: 'Only `<<fit.terms[2]>>`', when: p_a < 0.05 and p_b > 0.05, why: Compare each row's p-value with 0.05.}
            - {text: 'Only `<<fit.terms[3]>>`', when: p_a > 0.05 and p_b < 0.05, why: Compare each row's p-value with 0.05.}
            - {text: Both, when: p_a < 0.05 and p_b < 0.05, why: A significant F does not make every predictor significant.}
            - {text: Neither, when: otherwise, why: At least one slope has a p-value below 0.05.}
          hint: The size of an estimate depends on its units. Look at the t-tests.
          explain: >-
            Their t-tests have p-values of <<p_a>> and <<p_b>>.
            <<if(p_f < 0.05 and min(p_a, p_b) > 0.05, "With a significant F, that suggests collinearity: either can stand in for the other.", "Each asks what one predictor adds to the other.")>>
        - ask: How much of the variation in the response does the model explain?
          answer: 100 * r2
          decimals: 1
          unit: '%'
          mistakes:
            - {name: read adjusted R², value: 100 * out.adj_r2, why: 'That is adjusted $R^2$, which has a charge for each predictor.'}
            - {name: gave the unexplained share, value: 100 * (1 - r2), why: That is the share left unexplained.}
          hint: One of the two $R^2$ values is the share explained.
          explain: Strength is read from $R^2$ and the residual standard error, <<out.rse>>, not from a p-value.

  - id: apply.effect-size
    front: >-
      A grower regresses yield on rain, sunshine and fertiliser. Which result answers "how much more
      yield goes with a unit of fertiliser, and how sure are we?"
    back: The confidence interval for the coefficient of fertiliser.
    notes: >-
      It gives the size of the association and its uncertainty, in real units. A p-value gives
      neither.

  - id: apply.effect-size.live
    tags: [live]
    live:
      title: The size of an association, with its interval
      stories:
        - {y_label: Yield, a_label: Fertiliser, b_label: Rain, what: yield (kg), more: kg more fertiliser, other: rain, as: [10, 90], bs: [300, 700], ys: [400, 900]}
        - {y_label: Rent, a_label: Area, b_label: Storey, what: rent (€), more: m² more area, other: storey, as: [30, 110], bs: [1, 12], ys: [500, 1500]}
        - {y_label: Sales, a_label: Adverts, b_label: Staff, what: sales (units), more: more adverts, other: staff, as: [5, 70], bs: [3, 15], ys: [200, 800]}
      draw:
        d: simulate(integer(20, 60), 2, signal = 0)
        a: rescale(d.x1, as[1], as[2])
        b: rescale(d.x2, bs[1], bs[2])
        y: rescale(uniform(0.7, 1.3) * d.x1 + 0.5 * d.x2 + d.y, ys[1], ys[2])
        fit: lm(y ~ a + b)
      givens:
        out: summary(fit, show = "")
        estimate: out.coef[2]
        se: out.se[2]
        k: pick(5, 10, 20)
        t_star: round(t_quantile(0.975, fit.df_resid), 2)
      require: estimate > 3.5 * se
      text: |
        This is a model of <<what>>. For 95% intervals, $t^* = <<t_star>>$.

        <<out>>
      symbols: {estimate: \hat\beta_1}
      steps:
        change: k * estimate
        margin: k * t_star * se
        lower: change - margin
      parts:
        - ask: With <<other>> held fixed, what rise in mean <<what>> goes with <<k>> <<more>>?
          answer: change
          decimals: 1
          mistakes:
            - {name: gave the change for one unit, value: estimate, why: That is for one unit. Multiply by <<k>>.}
            - {name: added the intercept, value: 'out.coef[1] + change', why: The intercept cancels in a difference.}
          explain: This is the best estimate of the size of the association, in real units.
        - ask: What is the lower end of the 95% confidence interval for that rise?
          answer: lower
          decimals: 1
          mistakes:
            - {name: did not scale the margin, value: change - t_star * se, why: 'The standard error is per unit too, so multiply it by <<k>>.'}
            - {name: left out t*, value: change - k * se, why: 'The margin is $t^*$ standard errors, not one.'}
          explain: The data support a rise of between <<round(lower)>> and <<round(change + margin)>>. A p-value gives no such range.

  - id: apply.accuracy
    front: >-
      An owner wants a range for the price that her own 80 m² flat will fetch, from a regression of
      price on area. Which interval does she need?
    back: A prediction interval at 80 m²
    wrong:
      - A confidence interval for the mean at 80 m²
      - A confidence interval for the slope, times 80
      - A confidence interval for the intercept
    notes: >-
      She asks about one case, with its own error. The average price of all such flats would call
      for the confidence interval for the mean.

  - id: apply.linearity
    front: 'Which check best answers "is a straight line adequate for these data?"'
    back: Looking for a trend in the residual plot
    wrong:
      - 'Seeing whether $R^2$ is above 0.9'
      - Seeing whether the slope is significant
      - Looking for large values of leverage
    notes: >-
      A clear curve can still give a high $R^2$ and a significant slope. If the residuals bend, try
      a transform and plot them again.

  - id: apply.synergy
    front: >-
      In a regression of yield on rain and fertiliser, how do you find out whether fertiliser helps
      more when there is more rain?
    back: Add the product of rain and fertiliser, and test its coefficient.
    notes: >-
      Keep both main effects. A significant positive coefficient says that the slope of fertiliser
      rises with rain.

  - id: apply.synergy.live
    tags: [live]
    live:
      title: Is there synergy, and how much?
      stories:
        - {y_label: Yield, a_label: Fertiliser, b_label: Water, as: [0, 10], bs: [0, 8], base: 30}
        - {y_label: Sales, a_label: Radio, b_label: Posters, as: [0, 12], bs: [0, 7], base: 80}
        - {y_label: Score, a_label: Lessons, b_label: Practice, as: [0, 8], bs: [0, 9], base: 20}
      draw:
        n: integer(30, 70)
        a: uniform(as[1], as[2], n)
        b: uniform(bs[1], bs[2], n)
        y: normal(base + uniform(2.2, 3) * a + uniform(2.2, 3) * b + pick(-0.2, 0, 0.25) * a * b, 2)
        fit: lm(y ~ a * b)
      givens:
        out: summary(fit, show = "")
        b3: out.coef[4]
        p: out.p[4]
        k: integer(2, 6)
      require: abs(p - 0.05) > 0.01 and abs(b3) > 0.02
      text: |
        R fits `<<fit.formula>>`. The row `<<fit.terms[4]>>` is the product of the two predictors.

        <<out>>
      symbols: {b3: \hat\beta_3}
      steps:
        change:
          value: k * b3
          note: The slope of $x_1$ is $\hat\beta_1 + \hat\beta_3 x_2$, so only the product's coefficient moves it.
      parts:
        - ask: At the 5% level, how does the slope of `<<fit.terms[2]>>` change as `<<fit.terms[3]>>` rises?
          choices:
            - {text: It rises (synergy), when: p < 0.05 and b3 > 0, why: That needs a product term that is both positive and significant.}
            - {text: It falls, when: p < 0.05 and b3 < 0, why: That needs a product term that is both negative and significant.}
            - {text: There is no significant change, when: otherwise, why: The product term's p-value is below 0.05.}
          hint: The main effects cannot say. Read the sign and the p-value of the product.
          explain: The product term has estimate <<b3>> and p-value <<p>>.
        - ask: By how much does the fitted slope of `<<fit.terms[2]>>` change when `<<fit.terms[3]>>` rises by <<k>>?
          answer: change
          decimals: 2
          mistakes:
            - {name: gave the slope itself, value: 'out.coef[2] + change', why: 'That is the slope at <<k>>, not the change in it.'}
            - {name: used the main effect, value: 'k * out.coef[3]', why: A main effect shifts the line. The product term turns it.}
          explain: <<if(p < 0.05, "An additive model would hold this change at zero, against the evidence.", "A change this small could well be chance.")>>
