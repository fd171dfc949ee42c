// Invented for demonstration. Not medical advice.
import "oncology.omn"

attribute age: number cut at 30, 45, 70 weight 2
attribute nodes: number cut at 1, 4

attribute tumor {
  size: number cut at 4 weight 2
  localization: Breast weight 0.1
  foci: Unifocal or Multifocal
  grade: Grade1 or Grade2 or Grade3
  receptors: Positive or Negative
  her2: Positive or Negative
}
