package org.casewright.diagnosis;

/** Counts of diagnoses: rightly named, named at all, and truly present. */
public record DiagnosisCounts(int hits, int named, int present) {
  public static final DiagnosisCounts NONE = new DiagnosisCounts(0, 0, 0);

  public DiagnosisCounts plus(DiagnosisCounts other) {
    return new DiagnosisCounts(hits + other.hits, named + other.named, present + other.present);
  }

  /** NaN if nothing was named. */
  public double precision() {
    return (double) hits / named;
  }

  /** NaN if nothing was present. */
  public double recall() {
    return (double) hits / present;
  }

  /** 1 if there was nothing to name and nothing was named. */
  public double f1() {
    return named + present == 0 ? 1 : 2.0 * hits / (named + present);
  }
}
