// An invented help desk. A ticket is compared mostly by what its author wrote.
domain helpdesk

cases from "tickets.csv" solution fix

attribute location weight 0.3
attribute device weight 0.3 similarity edit distance
attribute description: text weight 3
    similarity words {"weak print": {faded, faint, pale, "washed out"},
    "no entry": {"log in", login, "sign in", locked, password: 2}}

retrieve 3 nearest sharpness 3

rule liquid_damage {
  when target has description in {spilled, spilt, coffee, water}
       source lacks description in {spilled, spilt, coffee, water}
       solution has fix = "replace battery"
  then set fix to "send to the workshop"
  because "A machine that got wet must be opened and dried before any part is replaced."
}

test "other words for the same fault" {
  solve description = "Everything we print looks washed out"
  expect fix = "replace toner"
}

test "a wet laptop" {
  solve description = "Spilled coffee and now the laptop switches off"
  expect fix = "send to the workshop"
}
