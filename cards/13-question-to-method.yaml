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

  - id: apply.effect-size
    front: >-
      A grower regresses yield on rain, sunshine and fertiliser. Which result answers "how much more
      yield goes with a unit of fertiliser, and how sure are we?"
    back: The confidence interval for the coefficient of fertiliser.
    notes: >-
      It gives the size of the association and its uncertainty, in real units. A p-value gives
      neither.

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
