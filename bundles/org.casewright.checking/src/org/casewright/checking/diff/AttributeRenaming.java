package org.casewright.checking.diff;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The attributes of the problem that a newer version has under another name, as their values show.
 *
 * @param names the newer name by the older
 */
public record AttributeRenaming(Map<String, String> names) {
  /** The share of the common cases that must agree. The others may have been corrected. */
  private static final double LEAST_AGREEMENT = 0.98;

  /** None where a reasoner completes the cases, since its axioms go by the older names. */
  public static AttributeRenaming between(Domain older, Domain newer) {
    Map<String, String> names = new LinkedHashMap<>();
    if (older.entailment().isStructural()) {
      for (Attribute gone : onlyIn(older.vocabulary(), newer.vocabulary())) {
        onlyIn(newer.vocabulary(), older.vocabulary()).stream()
            .filter(come -> !names.containsValue(come.name()))
            .filter(come -> ValueTranslation.storeAlike(gone, come))
            .filter(come -> agree(older.cases(), gone, newer.cases(), come))
            .findFirst()
            .ifPresent(come -> names.put(gone.name(), come.name()));
      }
    }
    return new AttributeRenaming(names);
  }

  public List<DomainDifference> differences() {
    return names.entrySet().stream()
        .map(
            one ->
                new DomainDifference(
                    DomainDifference.DomainPart.ATTRIBUTE,
                    DomainDifference.Alteration.RENAMED,
                    one.getValue(),
                    one.getKey(),
                    "",
                    ""))
        .toList();
  }

  /** The older version, in the newer names. */
  public Domain of(Domain older) {
    if (names.isEmpty()) {
      return older;
    }
    Vocabulary vocabulary = older.vocabulary().map(this::of);
    Knowledge known = older.knowledge();
    return new Domain(
        older.name(),
        older.source(),
        older.origins(),
        of(older.stated(), vocabulary),
        of(older.cases(), vocabulary),
        new StructuralEntailment(vocabulary),
        new Knowledge(
            known.rules().stream().map(this::of).toList(),
            known.patterns(),
            known.tests().stream().map(this::of).toList(),
            known.partitions().stream().map(this::of).toList(),
            known.implications(),
            known.retrieval(),
            known.places(),
            known.decided(),
            known.disabled()),
        older.inputs(),
        older.diagnostics());
  }

  /** Values of the older version, under the newer names. */
  public Description of(Description values) {
    return new Description(ofKeys(values.values()));
  }

  private String of(String name) {
    return names.getOrDefault(name, name);
  }

  private <T> Map<String, T> ofKeys(Map<String, T> byName) {
    Map<String, T> renamed = new LinkedHashMap<>();
    byName.forEach((name, value) -> renamed.put(of(name), value));
    return renamed;
  }

  private Attribute of(Attribute one) {
    return new Attribute(
        of(one.name()),
        one.kind(),
        one.notation(),
        one.side(),
        one.levels(),
        one.cuts(),
        one.weight(),
        one.similarity(),
        one.scoring(),
        one.abnormalities(),
        one.cost(),
        one.bounds(),
        ofKeys(one.directions()),
        one.widening(),
        one.learnedWeight(),
        one.learnedSimilarity());
  }

  private static CaseBase of(CaseBase cases, Vocabulary vocabulary) {
    BitSet general = new BitSet();
    IntStream.range(0, cases.size()).filter(cases::isGeneral).forEach(general::set);
    return new CaseBase(vocabulary, cases.ids(), cases.columns(), general);
  }

  private Rule of(Rule rule) {
    return new Rule(
        rule.name(),
        rule.conditions().stream()
            .map(one -> new Condition(one.subject(), of(one.attribute()), one.constraint()))
            .toList(),
        rule.changes().stream().map(this::of).toList(),
        rule.explanation(),
        rule.priority(),
        rule.evidence(),
        rule.learned(),
        rule.steps());
  }

  private Change of(Change change) {
    String changed = change.attribute();
    if (change instanceof Change.PerUnit one) {
      return new Change.PerUnit(changed, one.amount(), of(one.by()));
    }
    if (change instanceof Change.Ratio one) {
      return new Change.Ratio(changed, of(one.by()), one.power());
    }
    if (change instanceof Change.BySymbol table) {
      return Shift.multiplies(change)
          ? new Change.FactorTable(
              changed, of(table.by()), table.entries(), table.unknown(), table.eachMember())
          : new Change.AmountTable(
              changed, of(table.by()), table.entries(), table.unknown(), table.eachMember());
    }
    if (change instanceof Change.ByCurve curve) {
      return Shift.multiplies(change)
          ? new Change.FactorCurve(changed, of(curve.by()), curve.knots(), curve.unknown())
          : new Change.AmountCurve(changed, of(curve.by()), curve.knots(), curve.unknown());
    }
    return change;
  }

  private RuleTest of(RuleTest test) {
    return new RuleTest(
        test.name(), test.source(), of(test.target()), test.demands(), test.expected());
  }

  private Partition of(Partition partition) {
    return new Partition(
        partition.name(),
        partition.diagnoses(),
        partition.findings().stream()
            .map(one -> new Partition.FindingSelector(of(one.attribute()), one.only()))
            .toList());
  }

  private static List<Attribute> onlyIn(Vocabulary version, Vocabulary other) {
    return version.attributes(Side.PROBLEM).stream()
        .filter(one -> other.find(one.name()).isEmpty())
        .toList();
  }

  /** Rows may have moved, so cases are told apart by the attributes that both versions have. */
  private static boolean agree(CaseBase older, Attribute gone, CaseBase newer, Attribute come) {
    List<String> shared =
        older.vocabulary().attributes().stream()
            .filter(
                one ->
                    newer
                        .vocabulary()
                        .find(one.name())
                        .filter(other -> ValueTranslation.storeAlike(one, other))
                        .isPresent())
            .map(Attribute::name)
            .toList();
    long common = overlap(tally(older, shared), tally(newer, shared));
    return common > 0
        && overlap(tally(older, with(shared, gone)), tally(newer, with(shared, come)))
            >= LEAST_AGREEMENT * common;
  }

  private static List<String> with(List<String> names, Attribute attribute) {
    return Stream.concat(names.stream(), Stream.of(attribute.name())).toList();
  }

  private static Map<Object, Long> tally(CaseBase cases, List<String> attributes) {
    List<Column> columns = attributes.stream().map(cases::column).toList();
    return IntStream.range(0, cases.size())
        .<Object>mapToObj(row -> columns.stream().map(column -> column.value(row)).toList())
        .collect(Collectors.groupingBy(values -> values, Collectors.counting()));
  }

  private static long overlap(Map<Object, Long> some, Map<Object, Long> others) {
    return some.entrySet().stream()
        .mapToLong(one -> Math.min(one.getValue(), others.getOrDefault(one.getKey(), 0L)))
        .sum();
  }
}
