// Inspections of tomato plants, many with several faults at once.
// The cases are invented. They show how diagnosis works, and are no advice on growing plants.
domain greenhouse

concept PowderyMildew, EarlyBlight, GreyMould is Fungus
concept SpiderMites, Whitefly is Pest
concept NitrogenDeficiency, MagnesiumDeficiency is Deficiency
concept RootRot, Nematodes, Drought is RootTrouble
concept BlossomEndRot, Cracking, Sunscald is FruitDisorder

attribute age_weeks: number weight 0.2
attribute humidity: number
attribute wilting: none < slight < severe normal none

attribute leaf_colour: symbol normal green
attribute leaf_spots: symbol normal none
attribute leaf_coating: symbol normal none

attribute root_colour: white < brown < black normal white
attribute root_smell: symbol normal earthy
attribute root_moisture: number normal [30, 60]

attribute fruit_cracks: none < fine < deep normal none

cases from "inspections.csv" solution faults info therapy, prognosis

partition leaves {
  diagnoses Fungus, Pest, Deficiency
  findings  leaf_*, humidity, age_weeks
}

partition roots {
  diagnoses RootTrouble
  findings  root_*, wilting
}

partition fruit {
  diagnoses FruitDisorder, GreyMould
  findings  fruit_*
}
