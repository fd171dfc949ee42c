// Invented for demonstration: no patient, study or guideline is behind these cases. Not medical
// advice. Each is a general case: it stands for all patients who fit it.
import "vocabulary.cw"

case c1 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c2 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c3 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c4 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c5 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c6 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c7 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c8 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c9 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c10 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c11 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c12 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c13 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c14 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c15 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c16 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c17 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c18 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c19 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c20 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c21 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c22 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c23 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c24 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c25 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c26 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c27 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c28 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c29 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c30 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c31 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c32 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c33 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c34 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c35 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c36 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c37 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c38 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c39 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c40 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c41 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c42 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c43 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c44 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c45 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c46 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c47 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy
}

case c48 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy
}

case c49 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c50 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c51 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c52 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c53 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c54 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c55 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c56 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c57 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c58 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c59 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c60 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c61 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c62 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c63 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c64 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c65 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c66 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c67 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c68 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c69 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c70 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c71 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c72 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c73 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c74 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c75 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c76 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c77 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c78 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c79 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c80 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c81 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c82 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c83 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c84 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c85 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c86 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c87 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c88 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c89 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c90 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c91 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c92 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c93 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c94 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c95 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, SentinelBiopsy, Anastrozole
}

case c96 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
}

case c97 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c98 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c99 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c100 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c101 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c102 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c103 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c104 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c105 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c106 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c107 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c108 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c109 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c110 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c111 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c112 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c113 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c114 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c115 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c116 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c117 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c118 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c119 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c120 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c121 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c122 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c123 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c124 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c125 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c126 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c127 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c128 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c129 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c130 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c131 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c132 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c133 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c134 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c135 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c136 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c137 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c138 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c139 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c140 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c141 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c142 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c143 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Trastuzumab
}

case c144 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Trastuzumab
}

case c145 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c146 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c147 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c148 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c149 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c150 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c151 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c152 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c153 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c154 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c155 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c156 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c157 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c158 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c159 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c160 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c161 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c162 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c163 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c164 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c165 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c166 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c167 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c168 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c169 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c170 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c171 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c172 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c173 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c174 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c175 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c176 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c177 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c178 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c179 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c180 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c181 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c182 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c183 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c184 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c185 {
  problem  Patient, age < 30, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c186 {
  problem  Patient, age < 30, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c187 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c188 {
  problem  Patient, age in [30, 45), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c189 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c190 {
  problem  Patient, age in [45, 70), nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c191 {
  problem  Patient, age >= 70, nodes = 0, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c192 {
  problem  Patient, age >= 70, nodes = 0, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole, Trastuzumab
}

case c193 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c194 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c195 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c196 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c197 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c198 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c199 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c200 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c201 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c202 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c203 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c204 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c205 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c206 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c207 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c208 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c209 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c210 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c211 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c212 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c213 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c214 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c215 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c216 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c217 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c218 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c219 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c220 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c221 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c222 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c223 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c224 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c225 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c226 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c227 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c228 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c229 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c230 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c231 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c232 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c233 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c234 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c235 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c236 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c237 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy
}

case c238 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
}

case c239 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage
}

case c240 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage
}

case c241 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c242 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c243 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c244 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c245 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c246 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c247 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c248 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c249 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c250 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c251 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c252 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c253 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c254 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c255 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c256 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c257 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c258 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c259 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c260 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c261 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c262 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c263 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c264 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c265 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c266 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c267 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Tamoxifen
}

case c268 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Tamoxifen
}

case c269 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c270 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c271 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c272 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c273 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c274 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c275 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c276 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c277 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c278 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c279 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c280 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c281 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c282 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c283 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c284 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
}

case c285 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c286 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
}

case c287 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Anastrozole
}

case c288 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Anastrozole
}

case c289 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c290 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c291 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c292 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c293 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c294 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c295 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c296 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c297 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c298 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c299 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c300 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c301 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c302 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c303 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c304 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c305 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c306 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c307 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c308 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c309 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c310 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c311 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c312 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c313 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c314 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c315 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c316 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c317 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c318 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c319 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c320 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c321 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c322 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c323 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c324 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c325 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c326 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c327 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c328 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c329 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c330 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c331 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c332 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c333 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c334 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Trastuzumab
}

case c335 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Trastuzumab
}

case c336 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Trastuzumab
}

case c337 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c338 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c339 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c340 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c341 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c342 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c343 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c344 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c345 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c346 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c347 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c348 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c349 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c350 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c351 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c352 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c353 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c354 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c355 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c356 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c357 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c358 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c359 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c360 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c361 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c362 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c363 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c364 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen, Trastuzumab
}

case c365 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c366 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c367 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c368 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c369 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c370 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c371 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c372 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c373 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c374 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c375 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c376 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c377 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c378 {
  problem  Patient, age < 30, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c379 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c380 {
  problem  Patient, age in [30, 45), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen, Trastuzumab
}

case c381 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c382 {
  problem  Patient, age in [45, 70), nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole, Trastuzumab
}

case c383 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c384 {
  problem  Patient, age >= 70, nodes in [1, 4), tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Anastrozole, Trastuzumab
}

case c385 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c386 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c387 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c388 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c389 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c390 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c391 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c392 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c393 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c394 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c395 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c396 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c397 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c398 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c399 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c400 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c401 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c402 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c403 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c404 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c405 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c406 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c407 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c408 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c409 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c410 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c411 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c412 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c413 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c414 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c415 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c416 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c417 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c418 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c419 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c420 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c421 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c422 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c423 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c424 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c425 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c426 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c427 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c428 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c429 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c430 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
}

case c431 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy
}

case c432 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
}

case c433 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c434 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c435 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c436 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c437 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c438 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c439 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c440 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c441 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c442 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c443 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c444 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c445 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c446 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c447 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c448 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c449 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c450 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c451 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c452 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c453 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c454 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c455 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c456 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c457 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c458 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c459 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c460 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c461 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c462 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c463 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c464 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c465 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c466 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c467 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c468 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c469 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c470 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c471 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c472 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c473 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c474 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c475 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c476 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
}

case c477 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c478 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
}

case c479 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c480 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
}

case c481 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c482 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c483 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c484 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c485 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c486 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c487 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c488 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c489 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c490 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c491 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c492 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c493 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c494 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c495 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c496 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c497 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c498 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c499 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c500 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c501 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c502 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c503 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c504 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c505 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c506 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c507 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c508 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c509 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c510 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c511 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c512 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c513 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c514 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c515 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c516 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c517 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c518 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c519 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c520 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c521 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c522 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c523 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c524 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c525 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c526 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Trastuzumab
}

case c527 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c528 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Negative, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Trastuzumab
}

case c529 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c530 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c531 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c532 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c533 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c534 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c535 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c536 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c537 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c538 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c539 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c540 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c541 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c542 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c543 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c544 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade1, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c545 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c546 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c547 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c548 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c549 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c550 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c551 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c552 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c553 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c554 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c555 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c556 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c557 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c558 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c559 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c560 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade2, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c561 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c562 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c563 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c564 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c565 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c566 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c567 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c568 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is LeftBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c569 {
  problem  Patient, age < 30, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c570 {
  problem  Patient, age < 30, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c571 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c572 {
  problem  Patient, age in [30, 45), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen, Trastuzumab
}

case c573 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c574 {
  problem  Patient, age in [45, 70), nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole, Trastuzumab
}

case c575 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size < 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution PartialMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c576 {
  problem  Patient, age >= 70, nodes >= 4, tumor.size >= 4, tumor.localization is RightBreast,
           tumor.foci is Unifocal, tumor.grade is Grade3, tumor.receptors is Positive, tumor.her2 is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole, Trastuzumab
}

case c577 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c578 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c579 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c580 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, SentinelBiopsy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c581 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c582 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c583 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c584 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, SentinelBiopsy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c585 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c586 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c587 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c588 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, SentinelBiopsy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c589 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c590 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c591 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c592 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c593 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c594 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c595 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c596 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c597 {
  problem  Patient, age < 30, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c598 {
  problem  Patient, age in [30, 45), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c599 {
  problem  Patient, age in [45, 70), nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c600 {
  problem  Patient, age >= 70, nodes = 0,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, SentinelBiopsy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c601 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c602 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c603 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c604 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c605 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c606 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c607 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c608 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c609 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c610 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c611 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c612 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage
  note     "Decide on trastuzumab once each focus has been tested."
}

case c613 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c614 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c615 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c616 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c617 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c618 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c619 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c620 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c621 {
  problem  Patient, age < 30, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c622 {
  problem  Patient, age in [30, 45), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c623 {
  problem  Patient, age in [45, 70), nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Chemotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c624 {
  problem  Patient, age >= 70, nodes in [1, 4),
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c625 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c626 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c627 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c628 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c629 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c630 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c631 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c632 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c633 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c634 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c635 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c636 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Negative
  solution RadicalMastectomy, Curettage, Radiotherapy
  note     "Decide on trastuzumab once each focus has been tested."
}

case c637 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c638 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c639 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c640 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade1, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c641 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c642 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c643 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c644 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade2, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c645 {
  problem  Patient, age < 30, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c646 {
  problem  Patient, age in [30, 45), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Tamoxifen
  note     "Decide on trastuzumab once each focus has been tested."
}

case c647 {
  problem  Patient, age in [45, 70), nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Chemotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}

case c648 {
  problem  Patient, age >= 70, nodes >= 4,
           tumor.foci is Multifocal, tumor.grade is Grade3, tumor.receptors is Positive
  solution RadicalMastectomy, Curettage, Radiotherapy, Anastrozole
  note     "Decide on trastuzumab once each focus has been tested."
}
