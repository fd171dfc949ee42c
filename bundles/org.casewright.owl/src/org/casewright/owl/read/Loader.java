package org.casewright.owl.read;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.owl.read.OntologyOptions.Key;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.semanticweb.owlapi.model.MissingImportHandlingStrategy;
import org.semanticweb.owlapi.model.MissingOntologyHeaderStrategy;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;

/** Reads ontology files with all that they import. */
public final class Loader {
  static final OWLOntologyLoaderConfiguration CONFIGURATION =
      new OWLOntologyLoaderConfiguration()
          .setMissingImportHandlingStrategy(MissingImportHandlingStrategy.SILENT)
          // Otherwise a file in a cycle, which has no IRI until its end, is merged and dropped.
          .setMissingOntologyHeaderStrategy(MissingOntologyHeaderStrategy.IMPORT_GRAPH)
          .setReportStackTraces(false)
          .setRepairIllegalPunnings(false);

  /** Vocabularies that are understood without their files, or that entail nothing. */
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "https?://(?:www.w3.org/(?:2002/07/owl|2000/01/rdf-schema|1999/02/22-rdf-syntax-ns|2004/02/skos/core|2008/05/skos-xl)"
              + "|purl.org/(?:dc/elements/1.1|dc/terms|iso25964/skos-thes))");

  private final OntologyOptions options;
  private final Progress progress;
  private final NearbyOntologies neighbours;
  private final Map<URI, OWLOntology> loaded = new LinkedHashMap<>();
  private final Deque<Document> importers = new ArrayDeque<>();
  private final Deque<Path> folderMates = new ArrayDeque<>();
  private final Set<String> missing = new HashSet<>();
  private final List<Path> given = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();
  private final Set<Path> consulted = new LinkedHashSet<>();
  private final List<String> unparsed = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  public Loader(OntologyOptions options, Progress progress) {
    this.options = options;
    this.progress = progress;
    this.neighbours = new NearbyOntologies(progress);
  }

  public void load(List<Path> files) {
    given.addAll(files);
    files.forEach(file -> load(file, new ImportingManager(this::resolve)));
  }

  /** Each one before those that it imports. */
  public List<OWLOntology> ontologies() {
    return List.copyOf(loaded.values());
  }

  public List<Path> inputs() {
    return inputs;
  }

  /** Catalogs and folders, existing or not, whose change could change what is imported. */
  public Set<Path> consulted() {
    return consulted;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The triples in OWL's vocabulary that are part of no axiom. */
  public List<String> unparsed() {
    return unparsed;
  }

  /**
   * The JSON-LD context that a file refers to, which must be a file too.
   *
   * @param read gains the catalogs and the context
   */
  static Document context(Path user, String address, Set<Path> read) {
    Path file =
        Catalog.find(user.resolveSibling(Catalog.FILE_NAME), address, read)
            .or(() -> Catalog.localFile(user, address).filter(Files::isRegularFile))
            .orElseThrow(() -> missingContext(Place.of(user), address));
    read.add(file);
    return Document.read(file);
  }

  private static InputException missingContext(Place place, String address) {
    return new InputException(
        "missing-context",
        place,
        "The JSON-LD context <" + address + "> is no file here, and a context is never fetched.",
        "Write it into the file as its \"@context\", or save it and give its path in "
            + Catalog.FILE_NAME
            + ".");
  }

  private Document context(Document user, String address) {
    if (!user.isLocal()) {
      throw missingContext(user.place(), address);
    }
    Set<Path> read = new LinkedHashSet<>();
    Document context = context(folderMates.getFirst(), address, read);
    consulted.addAll(read);
    inputs.add(Path.of(context.name()));
    return context;
  }

  private OWLOntology load(Path file, OWLOntologyManager manager) {
    URI location = file.toAbsolutePath().normalize().toUri();
    if (loaded.containsKey(location)) {
      return loaded.get(location);
    }
    inputs.add(file);
    folderMates.push(file);
    OWLOntology ontology = parse(Document.read(file), location, manager);
    folderMates.pop();
    return ontology;
  }

  private OWLOntology parse(Document document, URI location, OWLOntologyManager manager) {
    progress.checkCancelled();
    OWLOntology ontology = Owl.emptyOntology(manager);
    loaded.put(location, ontology);
    importers.push(document);
    unparsed.addAll(document.parseInto(ontology, address -> context(document, address)));
    // Not every parser asks for the imports that it meets.
    ontology
        .importsDeclarations()
        .toList()
        .forEach(declaration -> manager.makeLoadImportRequest(declaration, CONFIGURATION));
    importers.pop();
    return ontology;
  }

  private Optional<OWLOntology> resolve(String iri) {
    Optional<OWLOntology> known =
        loaded.values().stream()
            .filter(one -> NearbyOntologies.irisOf(one).contains(NearbyOntologies.trimmed(iri)))
            .findFirst();
    if (known.isPresent()
        || missing.contains(iri)
        || BUILT_IN.matcher(NearbyOntologies.trimmed(iri)).matches()) {
      return known;
    }
    OWLOntologyManager manager =
        loaded
            .get(folderMates.getLast().toAbsolutePath().normalize().toUri())
            .getOWLOntologyManager();
    // A downloaded ontology must not make us read the user's files by their address.
    Optional<Path> file = locate(iri, importers.element().isLocal());
    if (file.isPresent()) {
      return Optional.of(load(file.get(), manager));
    }
    if (options.downloads() && Download.isPossible(iri)) {
      return Optional.of(download(iri, manager));
    }
    Place place = importers.element().place();
    String fault = "The imported ontology <" + iri + "> is in no file nearby";
    String remedy = "Put it beside this file, or give its path in " + Catalog.FILE_NAME + ".";
    if (!options.skipsImports()) {
      throw new InputException(
          "missing-import",
          place,
          fault + ", and answers may depend on its axioms.",
          remedy
              + (Download.isPossible(iri)
                  ? " To download it, use " + Key.IMPORTS.advice("network") + "."
                  : "")
              + " To go on without it, use "
              + Key.IMPORTS.advice("optional")
              + ".");
    }
    missing.add(iri);
    diagnostics.add(
        Diagnostic.warning(
            "missing-import",
            place,
            fault + ", so the results lack what follows from it.",
            remedy));
    return Optional.empty();
  }

  private Optional<Path> locate(String iri, boolean byAddress) {
    List<Path> near = Stream.of(folderMates.getLast(), folderMates.getFirst()).distinct().toList();
    Optional<Path> found = Optional.empty();
    Set<Path> catalogs = new LinkedHashSet<>();
    for (Path file : near) {
      found = found.or(() -> Catalog.find(file.resolveSibling(Catalog.FILE_NAME), iri, catalogs));
    }
    consulted.addAll(catalogs);
    found =
        found.or(
            () ->
                Catalog.localFile(folderMates.getFirst(), iri)
                    .filter(file -> byAddress && Files.isRegularFile(file)));

    for (Path file : near) {
      found = found.or(() -> neighbours.find(file, iri));
    }
    // A file that is still being read, or is yet to be, has not told its IRI.
    found =
        found.or(
            () ->
                Stream.concat(given.stream(), folderMates.stream())
                    .filter(file -> neighbours.declares(file, NearbyOntologies.trimmed(iri)))
                    .findFirst());
    if (found.isEmpty()) {
      near.forEach(file -> consulted.add(file.toAbsolutePath().getParent()));
    }
    return found;
  }

  private OWLOntology download(String iri, OWLOntologyManager manager) {
    try {
      URI location = URI.create(iri);
      return loaded.containsKey(location)
          ? loaded.get(location)
          : parse(Download.fetch(iri, progress), location, manager);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          "missing-import",
          importers.element().place(),
          "The imported ontology <" + iri + "> cannot be downloaded: " + e.getMessage() + ".",
          "Save a copy of it beside this file, or go on without it by adding "
              + Key.IMPORTS.advice("optional")
              + ".");
    }
  }
}
