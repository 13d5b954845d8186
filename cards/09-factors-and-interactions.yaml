deck: "Linear regression::09 Factors and interactions"
tags: [factors-and-interactions]
cards:
  - id: factor.dummy
    front: >-
      In $y = \beta_0 + \beta_1 x + \beta_2 d + \varepsilon$, the dummy variable $d$ is 1 for
      members of a group and 0 for everyone else. What is the intercept of the members' line?
    back: '$\beta_0 + \beta_2$'
    notes: >-
      A dummy variable gives each category its own intercept. The slope is $\beta_1$ for both, so
      the lines are parallel.

  - id: factor.one-hot
    front: One-hot encoding
    back: Coding a categorical variable with a 0/1 column for every one of its levels
    reverse: true
    notes: >-
      A categorical variable is also called a factor, and its categories are its levels. Each row
      has a single 1, in the column of its own level.

  - id: factor.baseline
    cloze: >-
      In a model with an intercept, a factor with $L$ levels needs {{c1::$L - 1$}} dummy variables.
      Their coefficients are differences from the {{c2::baseline (or reference)}} level.
    notes: >-
      The baseline has no dummy of its own: a case at that level has 0 in every dummy. Which level
      it is changes the coefficients but not the fitted values.

  - id: factor.dummy-trap
    front: >-
      Why can a model not have both an intercept and a dummy variable for every level of a factor?
    back: The dummies add up to the intercept's column of ones, so the coefficients are not unique.
    notes: >-
      This is the dummy variable trap. Add any constant to the intercept and take it from every
      dummy's coefficient, and the fit is the same.

  - id: factor.dummy-trap.no-intercept
    front: >-
      A model has one factor with $L$ levels, and no intercept. How many of the $L$ one-hot columns
      can it keep?
    back: 'All $L$ of them.'
    notes: >-
      With no column of ones, nothing is duplicated. If the factor is the only predictor, each
      coefficient is then its own group's mean.
    tags: [misconception]

  - id: factor.intercept-meaning
    front: >-
      Wage is regressed on region alone (North, South or West), with an intercept and 0/1 dummies
      for South and West. What does the fitted intercept equal?
    back: The sample's mean wage in the North
    wrong:
      - The sample's mean wage over all regions
      - The unweighted mean of the three regional means
      - The smallest of the three regional means
    notes: >-
      North is the baseline. Its cases have every dummy at 0, so their fitted value is the intercept
      alone, and least squares puts that at their mean.

  - id: factor.coefficient-meaning
    front: >-
      Wage is regressed on region alone, with North as the baseline. The dummy for South has
      coefficient $-3$. What does that mean?
    back: Mean wage in the South is 3 below that in the North.
    notes: >-
      Each dummy's coefficient is a gap from the baseline's mean, not from the overall mean. With
      South as baseline, North's coefficient would be $+3$.

  - id: factor.intercept-meaning.covariate
    front: >-
      Wage is regressed on age and on dummies for region, with North as the baseline. What does the
      intercept estimate?
    back: Mean wage in the North at age zero
    wrong:
      - Mean wage in the North over all ages
      - Mean wage in the North at the mean age
      - Mean wage over all regions at age zero
    notes: >-
      The intercept is the mean when every predictor column is zero, and age is one of those
      columns. Without age in the model it would be the North's plain mean.
    tags: [misconception]

  - id: factor.joint-test
    front: How should you test whether a factor with four levels matters in a regression?
    back: With one partial F-test of all its dummies
    wrong:
      - With the t-test of its largest coefficient
      - With one t-test of the model's intercept
      - With a t-test of its levels coded 1 to 4
    notes: >-
      The joint test is the same for any baseline. Each dummy's t-test compares just one level with
      the baseline, so it depends on that choice.

  - id: factor.joint-test.count
    front: >-
      A partial F-test drops one numeric predictor and one factor with four levels. What are its
      numerator degrees of freedom, $q$?
    back: '4'
    wrong:
      - '2'
      - '5'
      - '3'
    notes: '$q$ counts coefficients, not variables: one slope and three dummies.'
    tags: [misconception]

  - id: interact.additivity
    front: What does the additivity assumption of a regression model say?
    back: >-
      Each predictor's effect on the mean response is the same whatever the values of the others.
    notes: >-
      In $\beta_0 + \beta_1 X_1 + \beta_2 X_2$, a unit of $X_1$ adds $\beta_1$ at every value of
      $X_2$.

  - id: interact.additivity.correlated
    front: Two predictors are strongly correlated. Does that break the additivity assumption?
    back: 'No: additivity is about their effects on the response.'
    notes: >-
      Correlated predictors can act additively, and independent predictors can modify each other's
      effects.
    tags: [misconception]

  - id: interact.synergy
    front: Interaction (synergy) between two predictors
    back: >-
      The situation in which the joint effect of two predictors differs from the sum of their
      separate effects
    reverse: true
    notes: >-
      If water alone adds 2 to a crop's yield and fertiliser alone adds 1, but together they add 6,
      the two interact.

  - id: interact.residual-sign
    front: >-
      An additive model of crop yield on water and fertiliser predicts too little for plots given a
      fair amount of each, and too much for plots given plenty of one and none of the other. What
      does the model lack?
    back: An interaction between water and fertiliser.
    notes: >-
      Each makes the other more effective, which a flat plane cannot show. The reverse pattern would
      point to a negative interaction.

  - id: interact.term
    cloze: >-
      To let numeric predictors $X_1$ and $X_2$ interact, add the term {{c1::$\beta_3 X_1 X_2$}} to
      the mean $\beta_0 + \beta_1 X_1 + \beta_2 X_2$.
    notes: >-
      The product is just one more column of the design matrix, so least squares works as usual.

  - id: interact.reading
    cloze: >-
      In $Y = \beta_0 + \beta_1 X_1 + \beta_2 X_2 + \beta_3 X_1 X_2 + \varepsilon$, the slope of
      $X_1$ is {{c1::$\beta_1 + \beta_3 X_2$}}.
    notes: >-
      Collect the terms that contain $X_1$. Each extra unit of $X_2$ changes that slope by
      $\beta_3$.

  - id: interact.main-effect
    front: >-
      In a model with the terms $X_1$, $X_2$ and $X_1 X_2$, what are the terms $X_1$ and $X_2$
      called?
    back: Main effects.
    notes: A main effect is a predictor's own term, as opposed to a product that it is part of.

  - id: interact.reading.at-zero
    front: >-
      In $Y = \beta_0 + \beta_1 X_1 + \beta_2 X_2 + \beta_3 X_1 X_2 + \varepsilon$, what is
      $\beta_1$?
    back: 'The slope of $X_1$ when $X_2$ is zero'
    wrong:
      - 'The slope of $X_1$ when $X_2$ is at its mean'
      - 'The slope of $X_1$ at any fixed value of $X_2$'
      - 'The slope of $X_1$ when $X_2$ is left out'
    notes: >-
      The slope is $\beta_1 + \beta_3 X_2$, so $\beta_1$ is not an overall effect. Centring $X_2$
      first would make it the slope at the mean.
    tags: [misconception]

  - id: interact.hierarchy
    front: >-
      The product $X_1 X_2$ is significant and stays in a model, but $X_1$ has a p-value of 0.6.
      What does the hierarchical principle advise?
    back: 'Keep both $X_1$ and $X_2$'
    wrong:
      - 'Drop $X_1$ but keep $X_2$'
      - 'Drop both $X_1$ and $X_2$'
      - 'Keep $X_1$ but drop $X_2$'
    notes: A higher-order term brings its lower-order terms with it, whatever their p-values.

  - id: interact.hierarchy-reason
    front: >-
      What goes wrong with the coefficient of $X_1 X_2$ if the main effects are left out of the
      model?
    back: It absorbs part of the main effects, so it no longer measures the interaction alone.
    notes: >-
      The product is usually correlated with $X_1$ and $X_2$. The fit would also depend on where
      each predictor's zero happens to lie.

  - id: interact.factor-numeric
    front: >-
      A model has a numeric predictor and a factor. What does adding their interaction do to the
      groups' lines?
    back: It lets each group have its own slope
    wrong:
      - It lets each group have its own error variance
      - It lets each group's line bend into a curve
      - It makes the groups share one intercept
    notes: Without it, the factor only moves the line up or down, and the lines are parallel.

  - id: interact.two-lines
    cloze: >-
      In $y = \beta_0 + \beta_1 x + \beta_2 d + \beta_3 x d + \varepsilon$, the group with dummy
      $d = 1$ has intercept {{c1::$\beta_0 + \beta_2$}} and slope {{c2::$\beta_1 + \beta_3$}}.
    notes: >-
      The group with $d = 0$ has the line $\beta_0 + \beta_1 x$. So a test of $\beta_3 = 0$ is a
      test of parallel lines.

  - id: interact.two-lines.live
    tags: [live]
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
