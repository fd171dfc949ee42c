package org.casewright.owl;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * The annotations by which an exported ontology keeps what OWL has no words for: attributes with
 * their cuts, and which classes are cases. Their form must stay readable in every later release.
 */
final class ExportMarks {
  private static final OWLAnnotationProperty ATTRIBUTE = Owl.annotation("attribute");
  private static final OWLAnnotationProperty CASE = Owl.annotation("case");
  private static final OWLAnnotationProperty CONCRETE = Owl.annotation("concrete");

  private final SortedMap<Integer, Attribute> attributes = new TreeMap<>();
  private final Map<OWLAnnotationSubject, Map<OWLAnnotationProperty, String>> texts =
      new HashMap<>();

  ExportMarks(Ontology ontology) {
    for (OWLAnnotationAssertionAxiom one : ontology.source.annotations()) {
      if (Owl.isOwn(one.getProperty())) {
        one.getValue()
            .asLiteral()
            .ifPresent(
                text ->
                    texts
                        .computeIfAbsent(one.getSubject(), key -> new HashMap<>())
                        .put(one.getProperty(), text.getLiteral()));
      }
    }
    ontology.source.header().stream()
        .filter(one -> one.getProperty().equals(ATTRIBUTE))
        .flatMap(one -> one.getValue().asLiteral().stream())
        .forEach(text -> readAttribute(text.getLiteral(), ontology.place()));
  }

  /** As in {@code 0;age;NUMBER;PROBLEM;30,45,70;}: position, name, kind, side, cuts and levels. */
  static OWLAnnotation of(Attribute attribute, int position) {
    return Owl.DATA.getOWLAnnotation(
        ATTRIBUTE,
        Owl.DATA.getOWLLiteral(
            String.join(
                    ";",
                    Integer.toString(position),
                    encode(attribute.name()),
                    attribute.side() == Side.INFO ? Kind.SYMBOL.name() : attribute.kind().name(),
                    attribute.side().name(),
                    attribute.cuts().stream().map(Numbers::exact).collect(Collectors.joining(",")),
                    attribute.levels().stream()
                        .map(ExportMarks::encode)
                        .collect(Collectors.joining(",")))
                + (attribute.notation() == Notation.PLAIN || attribute.side() == Side.INFO
                    ? ""
                    : ";" + attribute.notation())));
  }

  static List<OWLAxiom> of(OWLClass named, CaseBase cases, int row) {
    List<OWLAxiom> marks = new ArrayList<>(List.of(annotate(named, CASE, cases.id(row))));
    if (!cases.isGeneral(row)) {
      marks.add(annotate(named, CONCRETE, "true"));
    }
    cases
        .info(row)
        .values()
        .forEach(
            (name, value) ->
                marks.add(
                    annotate(named, info(name), cases.vocabulary().attribute(name).show(value))));
    return marks;
  }

  /** XML cannot hold control characters, even escaped. */
  static OWLAxiom annotate(OWLEntity entity, OWLAnnotationProperty property, String text) {
    return Owl.DATA.getOWLAnnotationAssertionAxiom(
        property,
        entity.getIRI(),
        Owl.DATA.getOWLLiteral(text.replaceAll("[\\p{Cntrl}&&[^\\t\\n]]", " ")));
  }

  boolean isExport() {
    return !attributes.isEmpty();
  }

  boolean hasCases() {
    return texts.values().stream().anyMatch(marks -> marks.containsKey(CASE));
  }

  /** The declared attributes, then the exported ones that they do not replace. */
  List<Attribute> attributesAfter(List<Attribute> declared) {
    Map<String, Attribute> byName = new LinkedHashMap<>();
    Stream.concat(declared.stream(), attributes.values().stream())
        .forEach(attribute -> byName.putIfAbsent(attribute.name(), attribute));
    return List.copyOf(byName.values());
  }

  Optional<String> idOf(OWLEntity entity) {
    return text(entity, CASE);
  }

  boolean isConcrete(OWLEntity entity) {
    return text(entity, CONCRETE).isPresent();
  }

  Description infoOf(OWLEntity entity) {
    Map<String, Value> values = new LinkedHashMap<>();
    attributes.values().stream()
        .filter(attribute -> attribute.side() == Side.INFO)
        .forEach(
            attribute ->
                text(entity, info(attribute.name()))
                    .ifPresent(text -> values.put(attribute.name(), Symbols.of(text))));
    return new Description(values);
  }

  private Optional<String> text(OWLEntity entity, OWLAnnotationProperty property) {
    return Optional.ofNullable(texts.getOrDefault(entity.getIRI(), Map.of()).get(property));
  }

  private void readAttribute(String text, Place place) {
    String[] fields = text.split(";", -1);
    try {
      attributes.put(
          Integer.valueOf(fields[0]),
          Attribute.of(decode(fields[1]), Kind.valueOf(fields[2]), Side.valueOf(fields[3]))
              .withNotation(fields.length > 6 ? Notation.valueOf(fields[6]) : Notation.PLAIN)
              .withCuts(items(fields[4]).map(Double::valueOf).toList())
              .withLevels(items(fields[5]).map(ExportMarks::decode).toList()));
    } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException e) {
      throw new InputException(
          "damaged-export",
          place,
          "The annotation \"" + text + "\" describes no attribute.",
          "Export the domain again, or delete the annotation.");
    }
  }

  private static OWLAnnotationProperty info(String attribute) {
    return Owl.DATA.getOWLAnnotationProperty(Owl.own("info", attribute));
  }

  private static Stream<String> items(String list) {
    return list.isEmpty() ? Stream.empty() : Stream.of(list.split(",", -1));
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  private static String decode(String text) {
    return URLDecoder.decode(text, StandardCharsets.UTF_8);
  }
}
