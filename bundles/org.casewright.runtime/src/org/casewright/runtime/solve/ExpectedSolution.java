package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.effects.ConceptLists;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Whether a solution is the one that a test expects, in {@code check} and in exported tests. */
public final class ExpectedSolution {
  private static final double RELATIVE_TOLERANCE = 1e-6;

  private ExpectedSolution() {}

  /** A sentence for each expected value that the solution does not have. */
  public static List<String> faults(
      Description expected, Description actual, Vocabulary vocabulary) {
    List<String> faults = new ArrayList<>();
    expected
        .values()
        .forEach(
            (name, wanted) -> {
              Optional<Value> got = actual.get(name);
              if (got.isEmpty()
                  || !agrees(
                      vocabulary.attribute(name), got.get(), wanted, vocabulary.taxonomy())) {
                faults.add(
                    "It expects "
                        + Description.EMPTY.with(name, wanted).describe(vocabulary)
                        + ", but gets "
                        + got.map(value -> Description.EMPTY.with(name, value).describe(vocabulary))
                            .orElse("no value")
                        + ".");
              }
            });
    return faults;
  }

  private static boolean agrees(
      Attribute attribute, Value actual, Value expected, Taxonomy taxonomy) {
    if (attribute.isPlainNumber()
        && actual instanceof Range got
        && expected instanceof Range wanted
        && got.isPoint()
        && wanted.isPoint()) {
      return Math.abs(got.low() - wanted.low())
          <= RELATIVE_TOLERANCE * Math.abs(wanted.low()) + Math.ulp(1.0);
    }
    if (attribute.kind() == Kind.SET
        && actual instanceof Symbols got
        && expected instanceof Symbols wanted) {
      return taxonomy.entails(got, wanted)
          && got.names().stream()
              .allMatch(
                  name ->
                      taxonomy.entails(wanted, name)
                          || ConceptLists.entailsAny(name, wanted.names(), taxonomy));
    }
    return taxonomy.entails(actual, expected);
  }
}
