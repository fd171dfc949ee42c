package org.casewright.owl;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLProperty;

/** Refuses cases whose values no attribute can hold, such as a text among numbers. */
final class MixedValues {
  private final Ontology ontology;
  private final CaseColumns columns;

  /** By the IRIs of a path, the first case to give it each kind of value. */
  private final Map<List<IRI>, Map<String, String>> examples = new HashMap<>();

  private MixedValues(Ontology ontology, CaseColumns columns) {
    this.ontology = ontology;
    this.columns = columns;
  }

  static void refuse(
      Ontology ontology, List<CaseEntity> cases, List<StatedValues> stated, CaseColumns columns) {
    MixedValues mixed = new MixedValues(ontology, columns);
    for (int row = 0; row < cases.size(); row++) {
      mixed.compare(ontology.lexicon().name(cases.get(row).entity()), stated.get(row));
    }
    for (int row = 0; row < cases.size(); row++) {
      mixed.fit(ontology.lexicon().name(cases.get(row).entity()), stated.get(row));
    }
  }

  private void compare(String id, StatedValues stated) {
    stated.values.forEach(
        (path, values) -> {
          if (!path.isEmpty() && compared(path).isPresent()) {
            Map<String, String> kinds =
                examples.computeIfAbsent(
                    path.stream().map(OWLProperty::getIRI).toList(), key -> new LinkedHashMap<>());
            for (Value value : values) {
              kinds.putIfAbsent(
                  path.get(path.size() - 1).isOWLObjectProperty()
                      ? "an individual or a class"
                      : value instanceof Symbols
                          ? "a text"
                          : stated.literalKinds.get(path) == Kind.DATE ? "a date" : "a number",
                  id
                      + (value instanceof Symbols text
                          ? " (" + Spelling.list(text.names()) + ")"
                          : ""));
            }
            if (kinds.size() > 1) {
              throw refusal(
                  path,
                  "is "
                      + kinds.entrySet().stream()
                          .map(kind -> kind.getKey() + " in case " + kind.getValue())
                          .collect(Collectors.joining(", but ")));
            }
          }
        });
  }

  private void fit(String id, StatedValues stated) {
    stated.values.forEach(
        (path, values) -> {
          // The reasoner turns several numbers into the members of a set.
          if (compared(path)
              .filter(one -> one.kind() != Kind.SET && !CaseColumns.holds(one, values))
              .isPresent()) {
            throw refusal(path, "has a value in case " + id + " that its attribute cannot hold");
          }
        });
  }

  private Optional<Attribute> compared(List<OWLProperty> path) {
    return columns.attributeOf(path).filter(attribute -> attribute.side() != Side.INFO);
  }

  private InputException refusal(List<OWLProperty> path, String fault) {
    return new InputException(
        "values-of-another-kind",
        ontology.place(),
        "The property \"" + compared(path).orElseThrow().name() + "\" " + fault + ".",
        "Give all its values one kind, and state none where it is unknown.");
  }
}
