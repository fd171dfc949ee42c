// Invented breast cancer treatments, which are not medical advice. The cases, the ontology and the
// rules are made up for demonstration, after the paper on case base mining.
domain breast_cancer

import "vocabulary.cw"
import "cases.cw"

rule larger_tumor {
  when both have age < 70
       tumor.size goes from < 4 to >= 4
       solution has Curettage
       solution has PartialMastectomy
  then replace PartialMastectomy with RadicalMastectomy
  because "A tumor of 4 cm or more rules out conserving the breast."
}

rule older_patient {
  when age goes from < 45 to [45, 70)
       solution has Tamoxifen
       target has tumor.receptors is Positive
  then replace Tamoxifen with Anastrozole
  because "From 45 on, hormone therapy uses an aromatase inhibitor."
}

rule high_risk {
  when source has StandardRiskPatient
       target has HighRiskPatient
       target has age < 70
  then add Chemotherapy
  because "Four invaded nodes or a tumor of grade 3 call for chemotherapy before 70."
}

rule many_nodes {
  when nodes goes from < 4 to >= 4
  then add Radiotherapy
  because "Four or more invaded nodes are irradiated."
}

rule larger_and_older = larger_tumor then older_patient

pattern receptors_lost {
  given ?drug is HormoneTherapy
  when tumor.receptors goes from Positive to Negative
       solution has ?drug
  then remove ?drug
  because "Hormone therapy needs hormone receptors."
}

test "a large tumor needs radical surgery" {
  adapt c5 to age = 52, tumor.size = 5
  expect RadicalMastectomy, Curettage
}

test "an older patient with a larger tumor changes both surgery and drug" {
  adapt c51 to age = 60, tumor.size = 4.5
  expect RadicalMastectomy, Curettage, Anastrozole
}

test "the ontology finds the risk in the grade" {
  adapt c5 to tumor.grade is Grade3
  expect PartialMastectomy, Curettage, Chemotherapy
}
