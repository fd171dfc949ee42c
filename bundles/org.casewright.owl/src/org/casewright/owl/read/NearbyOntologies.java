package org.casewright.owl.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;

/** Finds an imported ontology among the files beside the one that imports it. */
final class NearbyOntologies {
  private final Map<Path, Set<String>> declaredIris = new HashMap<>();
  private final Progress progress;

  NearbyOntologies(Progress progress) {
    this.progress = progress;
  }

  /** The file that says it is this ontology; failing that, the one named like the IRI's end. */
  Optional<Path> find(Path importer, String iri) {
    String wanted = trimmed(iri);
    String lastPart = wanted.substring(wanted.lastIndexOf('/') + 1);
    String[] names =
        Objects.requireNonNullElse(
            importer.toAbsolutePath().getParent().toFile().list(), new String[0]);
    List<Path> files =
        Stream.of(names)
            .sorted(
                Comparator.comparing((String name) -> !isNamed(name, lastPart))
                    .thenComparing(Comparator.naturalOrder()))
            .map(importer::resolveSibling)
            .filter(
                file ->
                    !file.equals(importer)
                        && Files.isRegularFile(file)
                        && OntologySyntax.recognises(file))
            .toList();
    return files.stream()
        .filter(file -> declares(file, wanted))
        .findFirst()
        .or(
            () ->
                files.stream()
                    .filter(file -> isNamed(file.getFileName().toString(), lastPart))
                    .findFirst());
  }

  boolean declares(Path file, String iri) {
    progress.checkCancelled();
    if (!declaredIris.containsKey(file)) {
      Document document;
      try {
        document = Document.read(file);
      } catch (InputException e) {
        // A neighbour's fault is reported only if that file is needed.
        return false;
      }
      // OBO headers give only the last part of their IRI.
      if (!document
          .text()
          .contains(iri.replaceFirst("^http://purl.obolibrary.org/obo/(.*)\\.owl$", "$1"))) {
        return false;
      }
      declaredIris.put(file, irisOf(file, document));
    }
    return declaredIris.get(file).contains(iri);
  }

  private static Set<String> irisOf(Path file, Document document) {
    OWLOntology ontology = Owl.emptyOntology(new ImportingManager(iri -> Optional.empty()));
    try {
      document.parseInto(ontology, address -> Loader.context(file, address, new HashSet<>()));
      return irisOf(ontology);
    } catch (InputException e) {
      // Its header may have been read all the same; the fault is reported if the file is needed.
      return irisOf(ontology);
    }
  }

  static Set<String> irisOf(OWLOntology ontology) {
    OWLOntologyID id = ontology.getOntologyID();
    return Stream.concat(id.getOntologyIRI().stream(), id.getVersionIRI().stream())
        .map(iri -> trimmed(iri.toString()))
        .collect(Collectors.toSet());
  }

  static String trimmed(String iri) {
    return iri.replaceFirst("[/#]+$", "");
  }

  private static boolean isNamed(String fileName, String lastPart) {
    return fileName
        .replaceFirst("\\.\\w+$", "")
        .equalsIgnoreCase(lastPart.replaceFirst("\\.\\w+$", ""));
  }
}
