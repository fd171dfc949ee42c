package org.casewright.discovery.correct;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Completes conditions with the changes that lead a query's answer to its right solution. */
final class CorrectionChanges {
  private static final int MOST_STEPS = 12;
  private static final int DIGITS = 3;

  /** Keeps a factor finite when a step of the fit overshoots. */
  private static final double LARGEST_LOG = 50;

  /** A numeric change that does nothing at 0, and the size at which to try it first. */
  record ShiftForm(DoubleFunction<Change> sized, double trial) {}

  private CorrectionChanges() {}

  /** For a symbol, a level or a set. */
  static List<Change> edits(Attribute attribute, Value right, Answer answer) {
    if (!(right instanceof Symbols wanted)) {
      return List.of(new Change.Add(attribute.name(), attribute.show(right)));
    }
    List<String> given =
        attribute.kind() == Kind.SET
            ? answer.solution().symbols(attribute.name()).orElse(Symbols.NONE).names()
            : List.of();
    return Stream.<Change>concat(
            given.stream()
                .filter(name -> !wanted.names().contains(name))
                .map(name -> new Change.Remove(attribute.name(), name)),
            wanted.names().stream()
                .filter(name -> !given.contains(name))
                .map(name -> new Change.Add(attribute.name(), name)))
        .toList();
  }

  /** A number follows another number by a slope or a power, and anything else by a step. */
  static ShiftForm form(Attribute attribute, Attribute by, boolean multiplies) {
    String name = attribute.name();
    if (multiplies && attribute.isPlainNumber()) {
      return new ShiftForm(
          size ->
              by.isPlainNumber()
                  ? new Change.Ratio(name, by.name(), size)
                  : new Change.Factor(
                      name, Numbers.round(Math.exp(Math.min(size, LARGEST_LOG)), DIGITS + 1)),
          0.1);
    }
    return new ShiftForm(
        size ->
            by.isPlainNumber()
                ? new Change.PerUnit(name, size, by.name())
                : new Change.Amount(name, size),
        1);
  }

  /**
   * By the secant method, since votes, chains and other rules stand between a change and the
   * answer.
   */
  static Optional<Change> fit(ShiftForm form, double right, ToDoubleFunction<Change> answering) {
    double earlier = 0;
    double earlierMiss = answering.applyAsDouble(form.sized().apply(0)) - right;
    double size = form.trial();
    for (int step = 0; step < MOST_STEPS && size != earlier; step++) {
      double miss = answering.applyAsDouble(form.sized().apply(size)) - right;
      double next = size - miss * (size - earlier) / (miss - earlierMiss);
      if (!Double.isFinite(next)) {
        return step == 0 ? Optional.empty() : Optional.of(form.sized().apply(size));
      }
      earlier = size;
      earlierMiss = miss;
      size = Numbers.round(next, DIGITS);
    }
    return Optional.of(form.sized().apply(size));
  }
}
