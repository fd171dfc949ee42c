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
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.semanticweb.owlapi.model.MissingImportHandlingStrategy;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLOntologyManager;

/** Reads ontology files with all that they import. */
public final class Loader {
  static final OWLOntologyLoaderConfiguration CONFIGURATION =
      new OWLOntologyLoaderConfiguration()
          .setMissingImportHandlingStrategy(MissingImportHandlingStrategy.SILENT)
          .setReportStackTraces(false)
          .setRepairIllegalPunnings(false);

  private final boolean network;
  private final Progress progress;
  private final NearbyOntologies neighbours;
  private final Map<URI, OWLOntology> loaded = new LinkedHashMap<>();
  private final Deque<Document> importers = new ArrayDeque<>();
  private final Deque<Path> folderMates = new ArrayDeque<>();
  private final Set<String> missing = new HashSet<>();
  private final List<Path> inputs = new ArrayList<>();
  private final Set<Path> consulted = new LinkedHashSet<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  /**
   * @param network whether imports that no file holds are downloaded
   */
  public Loader(boolean network, Progress progress) {
    this.network = network;
    this.progress = progress;
    this.neighbours = new NearbyOntologies(progress);
  }

  public void load(Path file) {
    load(file, new ImportingManager(this::resolve));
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
    document.parseInto(ontology, CONFIGURATION);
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
    if (known.isPresent() || missing.contains(iri)) {
      return known;
    }
    OWLOntologyManager manager =
        loaded
            .get(folderMates.getLast().toAbsolutePath().normalize().toUri())
            .getOWLOntologyManager();
    // A downloaded ontology must not make us read the user's files by their address.
    boolean isLocal = "file".equals(importers.element().location().getScheme());
    Optional<Path> file = locate(iri, isLocal);
    if (file.isPresent()) {
      return Optional.of(load(file.get(), manager));
    }
    if (network && Download.isPossible(iri)) {
      return Optional.of(download(iri, manager));
    }
    missing.add(iri);
    diagnostics.add(
        Diagnostic.warning(
            "missing-import",
            importers.element().place(),
            "The imported ontology <"
                + iri
                + "> is in no file nearby, so whatever follows from its axioms is missing from the results.",
            "Put it beside this file, give its path in "
                + Catalog.FILE_NAME
                + ", or allow downloads with --imports network (in a .cw file: cases from ... with imports = network)."));
    return Optional.empty();
  }

  private Optional<Path> locate(String iri, boolean byAddress) {
    List<Path> near = Stream.of(folderMates.getLast(), folderMates.getFirst()).distinct().toList();
    Optional<Path> found = Optional.empty();
    for (Path file : near) {
      consulted.add(file.resolveSibling(Catalog.FILE_NAME));
      found = found.or(() -> Catalog.find(file.resolveSibling(Catalog.FILE_NAME), iri));
    }
    found =
        found.or(
            () ->
                Catalog.localFile(folderMates.getFirst(), iri)
                    .filter(file -> byAddress && Files.isRegularFile(file)));
    for (Path file : near) {
      found = found.or(() -> neighbours.find(file, iri));
    }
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
          "Save a copy of it beside this file.");
    }
  }
}
