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
