package org.casewright.discovery.find.numbers;

import java.util.Map;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.vocabulary.Attribute;

/** Whether rules multiply the solution or add to it. Effects sum on either scale. */
enum Scale {
  FACTORS,
  AMOUNTS;

  double of(double solution) {
    return this == FACTORS ? Math.log(solution) : solution;
  }

  /** The factor or the amount that an effect comes to. */
  double size(double effect) {
    return this == FACTORS ? Math.exp(effect) : effect;
  }

  double apply(double solution, double effect) {
    return this == FACTORS ? solution * Math.exp(effect) : solution + effect;
  }

  Change.BySymbol table(Attribute solution, Attribute by, Map<String, Double> entries) {
    return this == FACTORS
        ? new Change.FactorTable(solution.name(), by.name(), entries)
        : new Change.AmountTable(solution.name(), by.name(), entries);
  }
}
