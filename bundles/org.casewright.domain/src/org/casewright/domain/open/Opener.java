package org.casewright.domain.open;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.owl.read.OntologySyntax;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Table;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;

/** Opens cases, with whatever is declared about them, as a domain. Safe for any thread. */
public final class Opener {
  private static final Set<String> ONTOLOGY_EXTENSIONS =
      Set.of("owl", "rdf", "rdfs", "ttl", "n3", "nt", "owx", "ofn", "omn", "obo", "jsonld");

  private Opener() {}

  /** Opens a table or an ontology of cases. */
  public static Domain open(CaseSource source, Progress progress) {
    return WeighedTexts.of(read(source, progress), List.of());
  }

  /** Opens an ontology for its concepts alone, whatever cases it may hold. */
  public static Domain openConcepts(Path ontology, Progress progress) {
    return open(
        new Declarations(
            stem(ontology), ontology, List.of(), List.of(), List.of(ontology), List.of()),
        progress);
  }

  private static Domain read(CaseSource source, Progress progress) {
    String name = stem(source.file());
    if (source.ontology().isPresent() || isOntology(source.file())) {
      return Assembly.open(
          new Declarations(name, source.file(), List.of(), List.of(), List.of(), List.of(source)),
          source,
          Assembly.Additions.NONE,
          progress);
    }
    Table table =
        TableReading.read(
            source, OptionStyle.FLAG, new Vocabulary(List.of(), Taxonomy.EMPTY), progress);
    CaseBase cases = table.cases();
    return new Domain(
        name,
        source,
        List.of(source.withIdentifiers(Optional.of(table.identifiers()))),
        cases,
        cases,
        new StructuralEntailment(cases.vocabulary()),
        Knowledge.NONE,
        table.inputs(),
        table.diagnostics());
  }

  /**
   * Opens what a domain file declares, and the cases of its sources, of which there may be none.
   * Files are read again only when their content has changed.
   */
  public static Domain open(Declarations declarations, Progress progress) {
    return Assembly.open(
        declarations, CaseSource.of(declarations.file()), Assembly.Additions.NONE, progress);
  }

  /**
   * Opens the declarations with written cases after those of their sources.
   *
   * @param vocabulary that of {@link #open(Declarations, Progress)}, perhaps with more attributes,
   *     weights and similarities
   * @param places where each written case stands, by its name
   */
  public static Domain withCases(
      Declarations declarations,
      Vocabulary vocabulary,
      List<Case> written,
      Map<String, Place> places,
      Progress progress) {
    return Assembly.open(
        declarations,
        CaseSource.of(declarations.file()),
        new Assembly.Additions(vocabulary.attributes(), written, places),
        progress);
  }

  /** Whether cases are to be read from the file as an ontology, not as a table. */
  public static boolean isOntology(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    String extension = name.substring(name.lastIndexOf('.') + 1);
    boolean isOpen = extension.equals("txt") || !extension.equals("cw") && !Tables.isTable(file);
    return ONTOLOGY_EXTENSIONS.contains(extension)
        || extension.equals("json") && OntologySyntax.isJsonLdOntology(file)
        || isOpen && Files.isRegularFile(file) && OntologySyntax.recognises(file);
  }

  private static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
