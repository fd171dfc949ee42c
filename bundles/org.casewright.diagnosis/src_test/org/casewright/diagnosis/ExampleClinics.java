package org.casewright.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Small case bases for tests. */
public final class ExampleClinics {
  public static final int ORGANS = 3;

  private ExampleClinics() {}

  /** Findings written as {@code pain=high age=40}. */
  public static Description findings(String text) {
    Description findings = Description.EMPTY;
    for (String finding : text.isEmpty() ? new String[0] : text.split(" ")) {
      String[] sides = finding.split("=");
      findings =
          findings.with(
              sides[0],
              Character.isDigit(sides[1].charAt(0))
                  ? Range.point(Double.parseDouble(sides[1]))
                  : Symbols.of(sides[1]));
    }
    return findings;
  }

  /** Cases written as {@code pain=high age=40 > Flu Cold}, named c0, c1 and so on. */
  public static DiagnosedCases cases(List<String> lines, Attribute... declared) {
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    Stream.of(declared).forEach(attribute -> attributes.put(attribute.name(), attribute));
    List<Case> cases = new ArrayList<>();
    for (String line : lines) {
      String[] sides = line.split(" ?> ?", -1);
      Description findings = findings(sides[0]);
      findings
          .values()
          .forEach(
              (name, value) ->
                  attributes.putIfAbsent(
                      name,
                      Attribute.of(
                          name, value instanceof Range ? Kind.NUMBER : Kind.SYMBOL, Side.PROBLEM)));
      cases.add(
          new Case(
              "c" + cases.size(),
              false,
              findings.with(
                  Attribute.DECISIONS,
                  sides[1].isEmpty() ? Symbols.NONE : Symbols.of(sides[1].split(" ")))));
    }
    attributes.put(Attribute.DECISIONS, Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION));
    return CaseDiagnoses.of(
        CaseBase.of(new Vocabulary(List.copyOf(attributes.values()), Taxonomy.EMPTY), cases));
  }

  public static Partition partition(String name, String diagnoses, String... attributes) {
    return new Partition(
        name,
        List.of(diagnoses.split(" ")),
        Stream.of(attributes)
            .map(attribute -> new Partition.FindingSelector(attribute, Optional.empty()))
            .toList());
  }

  /** Each organ is healthy or has one of two faults, which shows in its sign and its level. */
  public static List<String> organs(int count, long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      StringJoiner findings = new StringJoiner(" ");
      StringJoiner diagnoses = new StringJoiner(" ");
      for (int organ = 0; organ < ORGANS; organ++) {
        int state = Math.max(0, random.nextInt(5) - 2);
        findings.add("sign" + organ + "=s" + (random.nextInt(20) == 0 ? random.nextInt(3) : state));
        findings.add("level" + organ + "=" + (state * 10 + random.nextInt(11)));
        if (state > 0) {
          diagnoses.add("O" + organ + (state == 1 ? "Mild" : "Grave"));
        }
      }
      lines.add(findings + " noise=n" + random.nextInt(3) + " > " + diagnoses);
    }
    return lines;
  }
}
