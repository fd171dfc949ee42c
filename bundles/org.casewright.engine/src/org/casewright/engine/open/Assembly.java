package org.casewright.engine.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.core.Diagnostic;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.core.cases.Case;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;
import org.casewright.engine.Knowledge;

/** Builds one domain from declarations, tables, ontologies and written cases. */
final class Assembly {
  private static final ContentCache<List<Object>, TableReading.Read> TABLES =
      new ContentCache<>(TableReading.Read::inputs);

  /** What a domain file adds once it knows the vocabulary. */
  record Additions(List<Attribute> attributes, List<Case> cases, Map<String, Place> places) {}

  private final Declarations declarations;
  private final Additions additions;
  private final Progress progress;
  private final List<CaseJoin.Part> parts = new ArrayList<>();
  private final Set<Path> inputs = new LinkedHashSet<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  private Assembly(Declarations declarations, Additions additions, Progress progress) {
    this.declarations = declarations;
    this.additions = additions;
    this.progress = progress;
  }

  static Domain open(Declarations declarations, CaseSource source, Progress progress) {
    return open(declarations, source, new Additions(List.of(), List.of(), Map.of()), progress);
  }

  static Domain open(
      Declarations declarations, CaseSource source, Additions additions, Progress progress) {
    return new Assembly(declarations, additions, progress).build(source);
  }

  private Domain build(CaseSource source) {
    inputs.add(source.file());
    List<Axiom> axioms = new ArrayList<>(declarations.axioms());
    Vocabulary declared = new Vocabulary(declarations.attributes(), Axioms.taxonomy(axioms));
    for (CaseSource one : declarations.sources()) {
      TableReading.Read table =
          TABLES.get(
              List.of(one, declared.attributes(), declared.taxonomy().concepts()),
              List.of(one.file()),
              () -> TableReading.read(one, declared, progress));
      parts.add(new CaseJoin.Part(one.file(), table.cases()));
      inputs.addAll(table.inputs());
      diagnostics.addAll(table.diagnostics());
    }
    axioms.addAll(Spellings.aliases(axioms, Spellings.used(parts)));
    Vocabulary vocabulary = new Vocabulary(attributes(), Axioms.taxonomy(axioms));
    CaseBase stated = CaseJoin.join(vocabulary, parts, additions.cases());
    stated =
        stated.withVocabulary(KnownCuts.apply(vocabulary, stated, Axioms.restrictions(axioms)));
    StructuralEntailment structure = new StructuralEntailment(stated.vocabulary());
    CaseBase cases = stated;
    Impossible.refuse(
        cases,
        Impossible.rows(cases, structure),
        row -> placeOf(cases.id(row)),
        row -> structure.explainImpossible(cases.get(row).values(), progress));
    diagnostics.addAll(
        Impossible.concepts(vocabulary.taxonomy(), structure, Place.of(declarations.file())));
    return new Domain(
        declarations.name(),
        source,
        cases,
        cases,
        structure,
        Knowledge.NONE,
        List.copyOf(inputs),
        List.copyOf(diagnostics));
  }

  /** The additions' attributes win, but keep only declared cuts: more cases may bring more. */
  private List<Attribute> attributes() {
    Map<String, Attribute> byName = new LinkedHashMap<>();
    CaseJoin.attributes(parts, declarations.attributes())
        .forEach(attribute -> byName.put(attribute.name(), attribute));
    for (Attribute refined : additions.attributes()) {
      Attribute first = byName.get(refined.name());
      byName.put(refined.name(), refined.withCuts(first == null ? List.of() : first.cuts()));
    }
    return List.copyOf(byName.values());
  }

  private Place placeOf(String id) {
    return additions
        .places()
        .getOrDefault(id, Place.of(parts.size() == 1 ? parts.get(0).file() : declarations.file()));
  }
}
