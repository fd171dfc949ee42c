package org.casewright.runtime.diagnosis.candidates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.casewright.runtime.diagnosis.cases.Abnormalities;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Joins the findings of subcases into one problem, resolving conflicts as the paper does. */
public final class Merger {
  private final Map<String, Measure> measures = new HashMap<>();
  private final Taxonomy taxonomy;

  public Merger(Similarity similarity) {
    similarity.measures().forEach(measure -> measures.put(measure.attribute().name(), measure));
    taxonomy = similarity.cases().vocabulary().taxonomy();
  }

  /** The findings of all the problems, with one value for each attribute that is compared. */
  public Description merge(List<Description> problems, Description query) {
    if (problems.size() == 1) {
      return problems.get(0);
    }
    Map<String, List<Value>> offered = new LinkedHashMap<>();
    for (Description problem : problems) {
      problem
          .values()
          .forEach(
              (name, value) ->
                  offered.computeIfAbsent(name, fresh -> new ArrayList<>(2)).add(value));
    }
    Map<String, Value> merged = new LinkedHashMap<>();
    offered.forEach(
        (name, values) -> {
          Measure measure = measures.get(name);
          if (measure != null) {
            merged.put(
                name,
                Collections.frequency(values, values.get(0)) == values.size()
                    ? values.get(0)
                    : resolve(measure, values, query.get(name)));
          }
        });
    return new Description(merged);
  }

  private Value resolve(Measure measure, List<Value> values, Optional<Value> query) {
    Attribute attribute = measure.attribute();
    if (attribute.kind() == Kind.SET) {
      // Each member of a set is a finding of its own, so there is no conflict.
      return new Symbols(
          values.stream().flatMap(value -> ((Symbols) value).names().stream()).toList());
    }
    List<Value> left =
        highest(values, value -> Abnormalities.degree(attribute, value, taxonomy).orElse(0));
    if (query.isPresent()) {
      if (left.contains(query.get())) {
        return query.get();
      }
      left = highest(left, value -> measure.between(value, query.get(), false));
    }
    List<Value> commonest = highest(left, value -> Collections.frequency(values, value));
    return commonest.size() == 1
        ? commonest.get(0)
        : Collections.min(commonest, Merger::inFixedOrder);
  }

  private static int inFixedOrder(Value first, Value second) {
    int byNumber =
        first instanceof Range one && second instanceof Range other
            ? Double.compare(one.middle(), other.middle())
            : 0;
    return byNumber != 0 || first.equals(second)
        ? byNumber
        : first.toString().compareTo(second.toString());
  }

  private static List<Value> highest(List<Value> values, ToDoubleFunction<Value> measure) {
    List<Value> highest = new ArrayList<>();
    double best = Double.NEGATIVE_INFINITY;
    for (Value value : values) {
      double score = measure.applyAsDouble(value);
      if (score > best) {
        best = score;
        highest.clear();
      }
      if (score == best) {
        highest.add(value);
      }
    }
    return highest;
  }
}
