package org.casewright.owl.read;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.tables.text.TextFiles;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/** Protégé's {@code catalog-v001.xml}, which says in which file an imported ontology lies. */
@NonNullByDefault({})
final class Catalog extends DefaultHandler2 {
  static final String FILE_NAME = "catalog-v001.xml";

  private final Deque<String> bases = new ArrayDeque<>(List.of(""));
  private final Path file;
  private final String wanted;
  private final List<Path> found = new ArrayList<>();

  private Catalog(Path file, String wanted) {
    this.file = file;
    this.wanted = wanted;
  }

  /** The first existing file that the catalog, if there is one, gives for the IRI. */
  static Optional<Path> find(Path file, String iri) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Catalog catalog = new Catalog(file, iri);
    try {
      OntologyXml.parse(TextFiles.read(file), catalog);
    } catch (SAXException e) {
      throw new InputException(
          "ontology-catalog",
          Place.of(file),
          "The catalog is not valid XML: " + e.getMessage(),
          "Correct or delete it.");
    }
    return catalog.found.stream().filter(Files::isRegularFile).findFirst();
  }

  /** The file that a relative or {@code file:} address names; none for one on another host. */
  static Optional<Path> localFile(Path beside, String address) {
    try {
      String path =
          URLDecoder.decode(address.replace("+", "%2B"), StandardCharsets.UTF_8)
              .replace('\\', '/')
              .replaceFirst("^file:(//(?=/))?", "")
              .replaceFirst("^/(?=[A-Za-z]:)", "");
      return path.matches("(?s)(//|[A-Za-z][\\w+.-]+:).*")
          ? Optional.empty()
          : Optional.of(beside.resolveSibling(path).normalize());
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  @Override
  public void startElement(String uri, String element, String name, Attributes attributes) {
    String base = Objects.toString(attributes.getValue("xml:base"), "");
    bases.push(join(bases.element(), base.substring(0, base.lastIndexOf('/') + 1)));
    String start = attributes.getValue("uriStartString");
    if (element.equals("uri") && wanted.equals(attributes.getValue("name"))) {
      add(Objects.toString(attributes.getValue("uri"), ""));
    } else if (element.equals("rewriteURI") && start != null && wanted.startsWith(start)) {
      add(attributes.getValue("rewritePrefix") + wanted.substring(start.length()));
    }
  }

  @Override
  public void endElement(String uri, String element, String name) {
    bases.pop();
  }

  private void add(String address) {
    localFile(file, join(bases.element(), address)).ifPresent(found::add);
  }

  private static String join(String base, String address) {
    return address.startsWith("/") || address.contains(":") ? address : base + address;
  }
}
