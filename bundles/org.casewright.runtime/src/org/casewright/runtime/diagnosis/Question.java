package org.casewright.runtime.diagnosis;

import java.util.List;

/**
 * An unknown finding that is worth asking for.
 *
 * @param gain by how much its answer is expected to lower the summed squared error of all chances
 * @param cost as its attribute declares it, or 1
 * @param decides the diagnoses that it tells most about, with their chances now
 * @param answers that may come: numbers from low to high, and symbols from the commonest
 */
public record Question(
    String attribute,
    double gain,
    double cost,
    List<DiagnosisChance> decides,
    List<PossibleAnswer> answers) {
  /** One diagnosis, and how likely it is. */
  public record DiagnosisChance(String diagnosis, double chance) {}

  /**
   * One way in which the question may be answered.
   *
   * @param finding such as {@code fever = high} or {@code age >= 60}
   * @param chance that this is the answer
   * @param then roughly the chances that the decided diagnoses would have
   * @param cases that match the query, and have this finding
   */
  public record PossibleAnswer(
      String finding, double chance, List<DiagnosisChance> then, List<String> cases) {}
}
