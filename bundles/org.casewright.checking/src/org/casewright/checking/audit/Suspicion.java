package org.casewright.checking.audit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * One finding of an audit.
 *
 * @param cases the names of all that it is about
 * @param suspects those of them that the fix would change
 * @param attribute the one whose value is in doubt, unless whole cases are
 * @param likely the value that is probably right
 * @param certainty from 0 to 1. It orders findings of all kinds, and is no probability
 */
public record Suspicion(
    Fault fault,
    List<String> cases,
    List<String> suspects,
    Optional<Attribute> attribute,
    Optional<Value> likely,
    double certainty,
    String evidence) {
  private static final double GRAVE = 0.9;

  /** What seems to be wrong. */
  public enum Fault {
    DUPLICATE,
    CONTRADICTION,
    OUTLIER,
    RARE_SPELLING,
    DOUBTFUL_SOLUTION;

    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Whether it is nearly sure, and would bend rules and answers. A duplicate bends little. */
  public boolean isGrave() {
    return certainty >= GRAVE && fault != Fault.DUPLICATE;
  }

  /** What to do about it, as a sentence. */
  public String fix() {
    String names = Spelling.list(suspects);
    if (attribute.isPresent() && likely.isPresent()) {
      return "Correct "
          + names
          + " to "
          + attribute.get().name()
          + " = "
          + shown(attribute.get(), likely.get())
          + (fault == Fault.DOUBTFUL_SOLUTION ? ", or confirm it." : ".");
    }
    return switch (fault) {
      case DUPLICATE -> "Set aside " + names + ".";
      case CONTRADICTION -> "Correct or set aside whichever is wrong.";
      default ->
          "Correct "
              + attribute.map(one -> "the " + one.name() + " of ").orElse("")
              + names
              + ", or set it aside.";
    };
  }

  static String shown(Attribute attribute, Value value) {
    return value.equals(Symbols.NONE) ? "none" : attribute.show(value);
  }

  static List<String> names(CaseBase cases, int... rows) {
    return Arrays.stream(rows).mapToObj(cases::id).toList();
  }
}
