deck: "Linear regression::12 Collinearity"
tags: [collinearity]
cards:
  - id: collin.definition
    front: Collinearity
    back: >-
      The situation in which one predictor can be almost rebuilt as a linear combination of the
      others
    reverse: true
    notes: >-
      They move together, so the data can hardly separate their effects. It is also called
      multicollinearity.

  - id: collin.exact
    front: >-
      One column of a design matrix $X$ is an exact linear combination of the others. What does that
      do to $X^\top X$?
    back: 'It makes it singular: it has no inverse.'
    notes: '$X$ is rank-deficient, so the formula $(X^\top X)^{-1} X^\top y$ cannot be used.'

  - id: collin.non-unique
    front: Under exact collinearity, how many coefficient vectors reach the smallest RSS?
    back: Infinitely many
    wrong:
      - Exactly one
      - Exactly two
      - None at all
    notes: >-
      If $x_2 = 2x_1$, then $4x_1$, $2x_2$ and $2x_1 + x_2$ are the same fit. The data cannot choose
      among them.

  - id: collin.non-unique.fitted
    front: >-
      Under exact collinearity, which are still unique: the least squares coefficients or the fitted
      values?
    back: Only the fitted values
    wrong:
      - Only the coefficients
      - Both of them
      - Neither of them
    notes: >-
      The column space still has just one point nearest to $y$. That point can be built from the
      columns in many ways.
    tags: [misconception]

  - id: collin.units-example
    front: >-
      Height is regressed on weight in kilograms. What does adding the same weight in pounds
      contribute?
    back: 'Nothing: the new column is a multiple of the old one.'
    notes: >-
      The design gains a column but no rank. The fitted values stay the same, and the two weight
      coefficients cannot be estimated separately.

  - id: collin.units-example.linear
    front: >-
      A model has an intercept and a temperature $x$ with many distinct values. Which added column
      makes it exactly collinear?
    back: '$1.8x + 32$'
    wrong:
      - '$x^3$'
      - '$e^x$'
      - '$x^2 + 32$'
    notes: >-
      The new column must be a linear combination of those already there, here $x$ and the ones. A
      one-to-one but curved link, such as $x^3$, is not enough.
    tags: [misconception]

  - id: collin.units-example.live
    tags: [live]
    live:
      title: One measurement in two units, and the NA that it causes
      stories:
        - {y_label: Height, a_label: Weight kg, b_label: Weight lb, one: kilogram, many: pounds, k: 2.205, xs: [50, 100], ys: [155, 192]}
        - {y_label: Height, a_label: Weight lb, b_label: Weight kg, one: pound, many: kilograms, k: 0.4536, xs: [110, 220], ys: [155, 192]}
        - {y_label: Fare, a_label: Trip miles, b_label: Trip km, one: mile, many: kilometres, k: 1.609, xs: [1, 14], ys: [6, 45]}
        - {y_label: Harvest, a_label: Area ha, b_label: Area acres, one: hectare, many: acres, k: 2.471, xs: [3, 20], ys: [20, 150]}
      draw:
        z: normal(0, 1, integer(20, 60))
        a: rescale(z, xs[1], xs[2])
        b: k * a
        y: rescale(normal(z, 0.6), ys[1], ys[2])
        fit: lm(y ~ a + b)
        asked: pick("$R^2$", "the slope's t value", "the slope's standard error", "the slope's standard error")
        scales: asked == "the slope's standard error"
      givens:
        out: summary(fit, show = "")
        slope: out.coef[2]
      text: |
        R fits `<<fit.formula>>`. One <<one>> is <<k>> <<many>>.

        <<out>>
      symbols: {slope: \hat\beta_1, alone: b}
      steps:
        alone:
          value: slope / k
          note: The second column is $k$ times the first, so it needs $1/k$ of the slope for the same fit.
      parts:
        - ask: What slope would `<<fit.terms[3]>>` get as the only predictor?
          answer: alone
          mistakes:
            - name: converted the slope the wrong way
              value: slope * k
              why: The column is <<k>> times the first, so the same fitted values need the slope divided by <<k>>.
            - name: kept the old units
              value: slope
              why: That is the slope per <<one>>.
            - name: read NA as zero
              value: 0
              why: '`NA` does not mean no effect. The column only repeats the one before it.'
          hint: The fitted values stay the same. If a column is multiplied by a number, what must its slope do?
          explain: The two columns are exactly collinear. R keeps the first and reports `NA` for the second.
        - ask: In that fit, how would <<asked>> compare with the one for `<<fit.terms[2]>>` alone?
          choices:
            - {text: Smaller, when: scales and k > 1, why: 'Only the slope and its standard error change: both are divided by <<k>>.'}
            - {text: The same, when: not scales, why: 'A standard error has the units of its slope, so it is divided by <<k>> too.'}
            - {text: Larger, when: scales and k < 1, why: 'Only the slope and its standard error change: both are divided by <<k>>.'}
          hint: Does this quantity have the predictor's units in it?
          explain: New units divide the slope and its standard error by <<k>>. The fitted values, $R^2$ and $t$ stay the same.

  - id: collin.geometry
    front: >-
      With two nearly collinear predictors, the data form a thin rod in three dimensions. Why is the
      fitted plane unstable?
    back: It can tilt about the rod with almost no change in RSS.
    notes: >-
      Like a board balanced on a pole, it has no support to either side. Very different pairs of
      slopes fit almost equally well.

  - id: collin.variance
    front: >-
      What does strong but inexact collinearity do to the least squares estimates of the
      coefficients involved?
    back: They stay unbiased, but their standard errors grow
    wrong:
      - They become biased, and their standard errors grow
      - They become biased, but their standard errors shrink
      - They stay unbiased, and their standard errors shrink
    notes: >-
      There is still one best fit, but a fresh sample may give very different coefficients. The
      closer the predictors come to exact dependence, the wider the intervals.

  - id: collin.masking
    front: >-
      Body mass alone is a highly significant predictor of penguins' bill length, but not once
      flipper length joins the model. Why?
    back: Mass and flipper length are strongly correlated, so mass adds little that is new.
    notes: >-
      In the Palmer penguins data their correlation is 0.87. Each t-test asks what a predictor adds
      given the other, so collinearity can mask a real association.

  - id: collin.masking.live
    tags: [live]
    live:
      title: Lost significance in the Palmer penguins
      data:
        file: data/penguins.csv
        columns: [bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g]
      stories:
        # Listed twice, since it is the lesson; bill depth is the contrast, in which mass survives.
        - {y_label: Bill length, mass_label: Mass kg, z_label: Flipper mm, added: flipper length}
        - {y_label: Bill length, mass_label: Mass kg, z_label: Flipper mm, added: flipper length}
        - {y_label: Bill length, mass_label: Mass kg, z_label: Depth mm, added: bill depth}
      draw:
        birds: sample(data, integer(60, 200))
        y: birds.bill_length_mm
        mass: birds.body_mass_g / 1000
        z: if(added == "flipper length", birds.flipper_length_mm, birds.bill_depth_mm)
        both: lm(y ~ mass + z)
      givens:
        first: summary(lm(y ~ mass), show = "")
        second: summary(both, hide = "t p", row = 2, show = "")
        estimate: second.coef[2]
        se: second.se[2]
        se_alone: first.se[2]
        t_star: round(t_quantile(0.975, both.df_resid), 2)
      require: abs(t) > 0.3 and first.t[2] > 4 and growth > 1.08
      text: |
        Bill length (mm) of <<nrow(birds)>> Palmer penguins (data: Gorman, Williams and Fraser) is fitted on body mass, then with <<added>> too.

        <<first>>

        <<second>>
      symbols: {estimate: \hat\beta_1, growth: '\text{factor}'}
      steps:
        t: estimate / se
        growth: se / se_alone
      parts:
        - ask: What is the hidden t value?
          answer: t
          decimals: 2
          mistakes:
            - name: used the other model's SE
              value: estimate / se_alone
              why: The standard error changes when a predictor joins. Take both numbers from the second fit.
            - name: inverted the t ratio
              value: se / estimate
              why: That is upside down. $t$ counts how many standard errors the estimate is from zero.
          explain: Alone, mass had $t = <<round(first.t[2], 1)>>$.
        - ask: With $t^* = <<t_star>>$, what do the two fits say of mass?
          choices:
            - text: It is significant in both
              when: abs(t) > t_star
              why: In the second fit, $|t|$ is below the critical value.
            - text: It is significant only when alone
              when: abs(t) <= t_star
              why: In the second fit, $|t|$ is still above the critical value.
            - text: It is unrelated to bill length
              why: The first fit shows a clear relation. The second asks only what mass adds.
          hint: Compare the size of the t value of mass with $t^*$, in each fit.
          explain: >-
            Here mass and <<added>> have correlation <<round(cor(mass, z), 2)>>, and the standard error of
            mass is <<round(growth, 1)>> times what it was.
            <<if(abs(t) > t_star, "Mass still has something of its own to add.", "The two overlap so much that mass adds little that is new.")>>

  - id: collin.correlation-matrix
    front: What in a correlation matrix is a first warning of collinearity?
    back: 'A correlation near $1$ or $-1$ between two predictors.'
    notes: Look off the diagonal, which is always 1. The sign does not matter.

  - id: collin.not-response
    front: >-
      A predictor has correlation 0.95 with the response, and little with the other predictors. What
      does that suggest?
    back: It is useful, and no sign of collinearity
    wrong:
      - It is collinear, and should be dropped
      - It is useful, but will inflate the standard errors
      - It is redundant, as it repeats the response
    notes: >-
      Collinearity is a relation among predictors. Correlation with the response is just what you
      hope for.

  - id: collin.vif-meaning
    front: What does a predictor's variance inflation factor (VIF) measure?
    back: >-
      How many times larger its coefficient's variance is than if it were uncorrelated with the
      other predictors.
    notes: >-
      The comparison keeps the error variance and the predictor's spread fixed. The smallest
      possible VIF is 1.

  - id: collin.vif-formula
    cloze: >-
      The variance inflation factor of predictor $X_j$ is {{c1::$1 / (1 - R_j^2)$}}, where $R_j^2$
      comes from regressing $X_j$ on {{c2::all the other predictors}}.
    notes: >-
      The response plays no part. If the others explain 90% of the variation in $X_j$, its VIF is
      10.

  - id: collin.vif-formula.live
    tags: [live]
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

  - id: collin.vif-formula.live-backwards
    tags: [live]
    live:
      title: From a VIF back to R² and the correlation
      stories:
        - {y: house prices, x: floor area, z: number of rooms}
        - {y: fuel use, x: engine size, z: weight}
        - {y: blood pressure, x: waist size, z: body mass}
        - {y: salaries, x: experience, z: age}
      givens:
        vif: round(exp(uniform(0.4, 2.5)), 1)
      text: >-
        A model of <<y>> has two predictors, <<x>> and <<z>>, which rise together. The variance
        inflation factor of <<x>> is <<vif>>.
      steps:
        r2_j: {value: 1 - 1 / vif, note: 'Solve $\mathrm{VIF} = 1 / (1 - R_j^2)$ for $R_j^2$.'}
        r: {value: sqrt(r2_j), note: 'With one other predictor, $R_j^2$ is the squared correlation.'}
      parts:
        - ask: What proportion of the variation in <<x>> does <<z>> explain?
          answer: r2_j
          decimals: 3
          mistakes:
            - name: gave the tolerance
              value: 1 / vif
              why: That is the tolerance, the share left unexplained. Take it from 1.
            - name: squared the VIF
              value: 1 - 1 / vif^2
              why: The VIF is already a ratio of variances; do not square it.
          explain: Only the other <<percent(round(1 / vif, 2))>> of its variation helps to estimate its own slope.
        - ask: What is the correlation between the two predictors?
          answer: r
          decimals: 3
          mistakes:
            - {name: left out the square root, value: r2_j, why: That is $r^2$. Take its square root.}
            - {name: squared R² again, value: r2_j^2, why: '$R_j^2$ is already a square; take its root.'}
          explain: They rise together, so the root is the positive one. Both predictors have the same VIF.

  - id: collin.vif-meaning.standard-error
    front: >-
      A predictor has a variance inflation factor of 9. By what factor does collinearity multiply
      its coefficient's standard error?
    back: '3'
    wrong:
      - '9'
      - '81'
      - '4.5'
    notes: >-
      A VIF of 9 means nine times the variance, and a standard error is the square root of a
      variance: $\sqrt{9} = 3$.
    tags: [misconception]

  - id: collin.vif-meaning.live
    tags: [live]
    live:
      title: What a VIF does to a standard error
      stories:
        - {y: house prices (€1000), x: floor area (m²), size: 1.2}
        - {y: blood pressure (mmHg), x: waist size (cm), size: 0.35}
        - {y: salaries (€1000), x: experience (years), size: 0.7}
      givens:
        vif: round(uniform(2.5, 14), 1)
        se: round(size * uniform(0.6, 1.2), 2)
        b: round(se * uniform(0.8, 1.9), 2)
      text: >-
        In a model of <<y>>, the coefficient of <<x>> is <<b>>, with standard error <<se>> and a
        variance inflation factor of <<vif>>. Suppose that this predictor were uncorrelated with the
        others, and all else stayed the same.
      symbols: {b: \hat\beta_j}
      steps:
        se_0: se / sqrt(vif)
        t: b / se_0
      parts:
        - ask: What would the standard error be?
          answer: se_0
          mistakes:
            - name: applied the VIF to the SE
              value: se / vif
              why: The VIF multiplies the variance. The standard error changes by its square root.
            - name: inflated the SE again
              value: se * sqrt(vif)
              why: The reported standard error is already inflated, so divide.
          explain: Collinearity makes this coefficient's interval <<round(sqrt(vif), 1)>> times as wide.
        - ask: What would the t value of the same estimate be?
          answer: t
          decimals: 1
          mistakes:
            - {name: kept the inflated SE, value: b / se, why: That is the t value as things stand. Use the new standard error.}
            - {name: applied the VIF to the SE, value: b * vif / se, why: 'The standard error, and so $t$, changes by the root of the VIF.'}
          explain: As things stand, $t$ is only <<round(b / se, 1)>>. This is how collinearity can hide a real effect.

  - id: collin.correlation-matrix.hidden
    front: >-
      No two predictors in a model are strongly correlated. Why check their variance inflation
      factors anyway?
    back: Three or more predictors can be nearly dependent with no high pairwise correlation.
    notes: >-
      The sum of ten independent predictors of equal variance has a correlation of only 0.32 with
      each, yet they determine it exactly. A VIF uses all the others at once.
    tags: [misconception]

  - id: collin.correlation-matrix.live
    tags: [live]
    live:
      title: The most collinear pair in a correlation matrix
      data:
        file: data/penguins.csv
        columns: [species, bill_length_mm, bill_depth_mm, flipper_length_mm, body_mass_g]
      stories:
        - {kind: Adelie, a_label: Bill length, b_label: Bill depth, c_label: Flipper, d_label: Mass}
        - {kind: Chinstrap, a_label: Bill length, b_label: Bill depth, c_label: Flipper, d_label: Mass}
        - {kind: Gentoo, a_label: Bill length, b_label: Bill depth, c_label: Flipper, d_label: Mass}
      draw:
        birds: sample(subset(data, data.species == kind), integer(15, 30))
        a: birds.bill_length_mm
        b: birds.bill_depth_mm
        c: birds.flipper_length_mm
        d: birds.body_mass_g
        pairs: round([cor(a, b), cor(a, c), cor(a, d), cor(b, c), cor(b, d), cor(c, d)], 2)
        top: which_max(abs(pairs))
        asked: integer(1, 6)
        named: '["Bill length and bill depth", "Bill length and flipper", "Bill length and mass", "Bill depth and flipper", "Bill depth and mass", "Flipper and mass"]'
      givens:
        r: round(pairs[asked], 2)
      require: r > 0.45
      text: |
        Four measurements of <<nrow(birds)>> <<kind>> penguins are to be used as predictors (Palmer penguins data: Gorman, Williams and Fraser). These are their correlations.

        <<correlations(a, b, c, d)>>
      steps:
        vif: 1 / (1 - r^2)
      parts:
        - ask: Which pair is the most collinear?
          choices:
            - {text: Bill length and bill depth, when: top == 1, why: Another pair is more strongly correlated.}
            - {text: Bill length and flipper, when: top == 2, why: Another pair is more strongly correlated.}
            - {text: Bill length and mass, when: top == 3, why: Another pair is more strongly correlated.}
            - {text: Bill depth and flipper, when: top == 4, why: Another pair is more strongly correlated.}
            - {text: Bill depth and mass, when: top == 5, why: Another pair is more strongly correlated.}
            - {text: Flipper and mass, when: top == 6, why: Another pair is more strongly correlated.}
          hint: Look off the diagonal for the entry furthest from zero.
          explain: Their correlation, <<round(pairs[top], 2)>>, is the furthest from zero off the diagonal.
        - ask: <<named[asked]>> have $r = <<r>>$. If they were the only predictors, what would be the VIF of each?
          answer: vif
          decimals: 2
          mistakes:
            - name: did not square r
              value: 1 / (1 - r)
              why: With two predictors, $R^2_j$ is $r^2$, not $r$.
            - name: gave the tolerance
              value: 1 - r^2
              why: That is the tolerance, $1 - R^2_j$. The VIF is its reciprocal.
          explain: >-
            Each standard error is <<round(sqrt(vif), 2)>> times what it would be with $r = 0$. More
            predictors could only raise the VIF.

  - id: collin.vif-threshold
    cloze: >-
      By custom, a variance inflation factor above {{c1::5}}, or by a looser rule above {{c1::10}},
      warns of troublesome collinearity.
    notes: >-
      They correspond to the other predictors explaining 80% and 90% of a predictor's variation.

  - id: collin.vif-threshold.convention
    front: >-
      Every variance inflation factor in a model is below 5. Can collinearity still cost a predictor
      its significance?
    back: 'Yes: the threshold is only a convention.'
    notes: >-
      In the Palmer penguins data, body mass and flipper length have a VIF of 4.15. That doubles a
      standard error, and in a model of bill length with both, mass is not significant.
    tags: [misconception]

  - id: collin.remedies
    cloze: >-
      Two simple remedies for a pair of collinear predictors are to {{c1::drop one of them}} or to
      {{c2::merge them into one variable}}.
    notes: >-
      They carry much the same information, so the fit suffers little. The mean of their
      standardised values is a common way to merge them.

  - id: collin.remedies.cost
    front: What do you risk by dropping a relevant predictor in order to reduce collinearity?
    back: Bias in the coefficients of the predictors that are correlated with it.
    notes: >-
      They take over part of its effect. Collinearity itself causes no bias, so wide intervals may
      be the lesser harm.
    tags: [misconception]

  - id: collin.prediction
    front: When does a model with strongly collinear predictors still predict well?
    back: When the new cases follow the same pattern among the predictors as the old ones.
    notes: >-
      The combined effect is well estimated even though its split is not. A case that breaks the
      pattern is an extrapolation.
