package org.casewright.export.documents;

import static org.casewright.export.documents.JsonValues.number;
import static org.casewright.export.documents.JsonValues.word;
import static org.casewright.reports.Json.object;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.words.WordSimilarity;

/** An attribute's weight and local similarity, as the schema describes them. */
final class JsonSimilarity {
  private JsonSimilarity() {}

  static Map<String, Object> of(Measure measure) {
    LocalSimilarity whole = measure.attribute().similarity();
    LocalSimilarity inner = whole.inner();
    Map<String, Object> fields =
        object(
            "weight",
            number(measure.weight()),
            "span",
            number(measure.span()),
            "exact",
            inner instanceof LocalSimilarity.Exact,
            "pairs",
            inner instanceof LocalSimilarity.PairTable table
                ? table.entries().stream().map(JsonSimilarity::pair).toList()
                : List.of());
    if (inner instanceof LocalSimilarity.TwoSided sides) {
      fields.put("below", falloff(sides.below()));
      fields.put("above", falloff(sides.above()));
      fields.put("unit", word(sides.unit()));
    } else if (inner instanceof LocalSimilarity.PointCurve curve) {
      fields.put(
          curve.ratio() ? "ratios" : "differences",
          curve.points().stream()
              .map(point -> List.of(number(point.at()), number(point.similarity())))
              .toList());
    } else if (inner instanceof LocalSimilarity.SymbolTree tree) {
      fields.put(
          "tree",
          object(
              "root",
              node(tree.root()),
              "source",
              word(tree.source()),
              "target",
              word(tree.target())));
    }
    if (inner instanceof LocalSimilarity.ByGrams grams) {
      fields.put("grams", grams.length());
    }
    Scoring scoring = measure.attribute().scoring();
    if (!scoring.equals(Scoring.DEFAULT)) {
      fields.put("missing", number(scoring.missing()));
      fields.put("counts", word(scoring.contribution()));
    }
    measure
        .text()
        .ifPresent(text -> fields.put("text", text instanceof WordSimilarity ? "words" : "edits"));
    if (whole instanceof LocalSimilarity.ByWords words) {
      fields.put("topics", words.topics().stream().map(JsonSimilarity::topic).toList());
    } else if (whole instanceof LocalSimilarity.ByEdits edits && edits.verbatim()) {
      fields.put("text", "verbatim");
    } else if (whole instanceof LocalSimilarity.Cyclic cyclic) {
      fields.put("period", number(cyclic.period()));
    } else if (whole instanceof LocalSimilarity.MemberCover cover) {
      fields.put(
          "cover",
          object(
              "of",
              word(cover.covered()),
              "by",
              word(cover.total()),
              "partners",
              word(cover.partners()),
              "members",
              members(cover)));
    }
    return fields;
  }

  private static String members(LocalSimilarity.MemberCover cover) {
    if (cover.member() instanceof LocalSimilarity.ByEdits edits) {
      return edits.verbatim() ? "verbatim" : "edits";
    }
    if (cover.member() instanceof LocalSimilarity.Default) {
      return "entailment";
    }
    return cover.isOfNumbers() ? "numbers" : "symbols";
  }

  private static Map<String, Object> pair(LocalSimilarity.PairSimilarity pair) {
    Map<String, Object> fields =
        object(
            "first",
            pair.first(),
            "second",
            pair.second(),
            "similarity",
            number(pair.similarity()));
    if (pair.directed()) {
      fields.put("directed", true);
    }
    return fields;
  }

  private static Map<String, Object> topic(LocalSimilarity.WordTopic topic) {
    return object(
        "name",
        topic.name(),
        "phrases",
        topic.phrases().stream()
            .map(one -> object("phrase", one.phrase(), "weight", number(one.weight())))
            .toList());
  }

  private static Map<String, Object> falloff(Falloff falloff) {
    return object(
        "shape",
        falloff.word(),
        "parameters",
        Arrays.stream(falloff.parameters()).mapToObj(JsonValues::number).toList());
  }

  private static Map<String, Object> node(LocalSimilarity.SymbolNode node) {
    Map<String, Object> fields = object();
    node.name().ifPresent(name -> fields.put("name", name));
    if (!node.children().isEmpty()) {
      fields.put("similarity", number(node.similarity()));
      fields.put("children", node.children().stream().map(JsonSimilarity::node).toList());
    }
    return fields;
  }
}
