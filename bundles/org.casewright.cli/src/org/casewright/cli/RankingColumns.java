package org.casewright.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.reports.Json;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The columns that the nearest cases add to the CSV of answers. */
record RankingColumns(Vocabulary vocabulary) {
  private static final List<Object> NO_CELLS = List.of("", "", "");

  List<String> names() {
    List<String> names = new ArrayList<>(List.of("rank", "case", "case similarity"));
    vocabulary.attributes(Side.SOLUTION).forEach(one -> names.add("case " + one.name()));
    for (Attribute attribute : vocabulary.attributes(Side.PROBLEM)) {
      String name = attribute.name();
      names.addAll(List.of("case " + name, name + " similarity", name + " share"));
    }
    return names;
  }

  /** The answer's row once for each listed case, and once even if there is none. */
  List<List<Object>> rows(List<Object> answer, List<RankedCase> nearest) {
    List<List<Object>> rows = new ArrayList<>();
    for (int at = 0; at < Math.max(1, nearest.size()); at++) {
      Optional<RankedCase> one =
          nearest.isEmpty() ? Optional.empty() : Optional.of(nearest.get(at));
      List<Object> cells = new ArrayList<>(answer);
      cells.addAll(
          one.isPresent() ? List.of(at + 1, one.get().id(), one.get().similarity()) : NO_CELLS);
      cells.addAll(cells(one.map(RankedCase::solution).orElse(Description.EMPTY)));
      Map<String, List<Object>> scored = new HashMap<>();
      for (LocalScore score : one.map(RankedCase::scores).orElse(List.of())) {
        scored.put(
            score.attribute().name(),
            List.of(cell(score.attribute(), score.value()), score.similarity(), score.share()));
      }
      vocabulary
          .attributes(Side.PROBLEM)
          .forEach(attribute -> cells.addAll(scored.getOrDefault(attribute.name(), NO_CELLS)));
      rows.add(cells);
    }
    return rows;
  }

  /** One for each attribute of the solution. */
  List<Object> cells(Description solution) {
    return vocabulary.attributes(Side.SOLUTION).stream()
        .map(attribute -> cell(attribute, solution.get(attribute.name())))
        .toList();
  }

  private static Object cell(Attribute attribute, Optional<Value> value) {
    return value
        .map(known -> known instanceof Symbols ? known : Json.of(attribute, known))
        .orElse("");
  }
}
