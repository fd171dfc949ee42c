package org.casewright.discovery.find.symbols;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.BinnedFeatures;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * One question that the sources vote on: which symbol the solution has, or whether a set has one
 * decision. Its options are numbered, the most frequent first; the rarest share the last bin.
 */
final class VoteOptions {
  static final int ABSTAINS = -1;

  private final Attribute attribute;
  private final List<String> names;
  private final Feature feature;
  private final int[] options;
  private final GivenRules accepted;

  private VoteOptions(
      Attribute attribute, SymbolColumn column, List<String> names, GivenRules accepted) {
    this.attribute = attribute;
    this.names = names;
    this.accepted = accepted;
    // Even levels are named in a rule's condition, which reads better than their ranks.
    this.feature =
        Feature.ofNames(
            Attribute.of(attribute.name(), Kind.SYMBOL, Side.SOLUTION),
            column,
            names.stream().limit(Feature.MOST_NAMES).toList(),
            Taxonomy.EMPTY);
    int[] optionOfCode = column.dictionary().stream().mapToInt(this::option).toArray();
    this.options =
        Arrays.stream(column.codes())
            .map(code -> code == SymbolColumn.UNKNOWN ? ABSTAINS : optionOfCode[code])
            .toArray();
  }

  static List<VoteOptions> of(CaseBase cases, Attribute attribute, GivenRules accepted) {
    Column stored = cases.column(attribute.name());
    SymbolColumn column =
        stored instanceof SymbolColumn symbols
            ? symbols
            : (SymbolColumn)
                Column.of(
                    Kind.SYMBOL,
                    IntStream.range(0, cases.size())
                        .mapToObj(
                            row ->
                                stored
                                    .value(row)
                                    .<Value>map(rank -> Symbols.of(attribute.show(rank))))
                        .toList());
    List<String> stated = BinnedFeatures.stated(column);
    return attribute.kind() == Kind.SET
        ? stated.stream()
            .map(decision -> new VoteOptions(attribute, column, List.of(decision), accepted))
            .toList()
        : List.of(new VoteOptions(attribute, column, stated, accepted));
  }

  /** How many bins the options fall into. */
  int bins() {
    return Math.min(names.size(), Feature.MOST_NAMES) + 1;
  }

  int bin(int option) {
    return Math.min(option, Feature.MOST_NAMES);
  }

  /** Whether a rule can propose the option. */
  boolean isProposable(int option) {
    return attribute.kind() == Kind.SET || option < feature.names().size();
  }

  /** The option that the case itself has. */
  int option(int row) {
    return options[row];
  }

  /** The option that the source proposes once the accepted rules have fired. */
  int start(int source, int target) {
    return accepted.mayChange(attribute, source, target)
        ? accepted.adapt(attribute, source, target).map(this::option).orElse(ABSTAINS)
        : options[source];
  }

  /** The condition that the source's solution is in one of the bins. */
  Condition condition(long bins) {
    return new Literal(feature, bins).on(Subject.SOLUTION);
  }

  /** The bins of all that the cases have, but for this option. */
  long others(int option) {
    return feature.only(option).negated().mask();
  }

  Change change(int option) {
    return option < names.size()
        ? new Change.Add(attribute.name(), names.get(option))
        : new Change.Remove(attribute.name(), names.get(0));
  }

  private int option(Value value) {
    List<String> stated =
        value instanceof Symbols symbols ? symbols.names() : List.of(attribute.show(value));
    int option = 0;
    while (option < names.size() && !stated.contains(names.get(option))) {
      option++;
    }
    return option;
  }
}
