package org.casewright.discovery.find;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ExplanationDraftsTest {
  private static final Vocabulary VOCABULARY =
      new Vocabulary(
          List.of(
              Attribute.of("mass", Kind.NUMBER, Side.PROBLEM),
              Attribute.of("extras", Kind.SET, Side.PROBLEM),
              Attribute.of("carrier", Kind.SYMBOL, Side.SOLUTION),
              Attribute.of("price", Kind.NUMBER, Side.SOLUTION)),
          Taxonomy.EMPTY);

  private final ExplanationDrafts drafts = new ExplanationDrafts(new CaseMatcher(parcels()));

  @Test
  void aRuleForASymbolTellsItsNumbersInTheirUnits() {
    Rule rule =
        Rule.of(
            "",
            List.of(
                new Condition(Subject.SOURCE, "mass", new Constraint.Within(Range.below(20))),
                new Condition(Subject.TARGET, "mass", new Constraint.Within(Range.from(20, 30))),
                new Condition(Subject.SOLUTION, "carrier", Constraint.has("post"))),
            List.of(new Change.Add("carrier", "van")),
            "");

    assertEquals(
        "All 10 cases with mass in [20 kg, 30 kg) have carrier = van.",
        drafts.of(rule.withEvidence(new Evidence(9, 9)), List.of()));
  }

  @Test
  void aTableOfMembersTellsItsGreatestEntries() {
    Change table =
        new Change.FactorTable(
                "price",
                "extras",
                Map.of("express", 1.5, "bulk", 0.5, "insured", 1.2, "signed", 1.05))
            .forEachMember()
            .withUnknown(1.1);

    assertEquals(
        "Among similar cases, price is 50% lower with bulk in extras, 50% higher with express and 20% higher with insured (and less so with 1 other), and 10% higher when extras is unknown instead of having none of these.",
        drafts.of(Rule.of("", List.of(), List.of(table), ""), List.of()));
  }

  private static CaseBase parcels() {
    CaseBase plain =
        CaseBase.of(
            VOCABULARY,
            IntStream.range(0, 40)
                .mapToObj(
                    mass ->
                        new Case(
                            "p" + mass,
                            false,
                            Description.EMPTY.with(
                                "carrier", Symbols.of(mass < 20 ? "post" : "van"))))
                .toList());
    return plain.withColumns(
        List.of(
            new NumberColumn(IntStream.range(0, 40).asDoubleStream().toArray(), Map.of(), "kg"),
            plain.column("extras"),
            plain.column("carrier"),
            plain.column("price")));
  }
}
