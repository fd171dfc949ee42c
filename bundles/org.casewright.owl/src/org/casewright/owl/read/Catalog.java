package org.casewright.owl.read;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * An OASIS catalog, such as Protégé's {@code catalog-v001.xml}, which says in which file an
 * imported ontology lies. The JDK's resolver is not used, since it fetches catalogs from other
 * hosts.
 */
@NonNullByDefault({})
final class Catalog extends DefaultHandler2 {
  static final String FILE_NAME = "catalog-v001.xml";

  /** In the order in which the standard tries them. */
  private enum EntryType {
    URI,
    REWRITE,
    SUFFIX,
    DELEGATE,
    NEXT
  }

  /**
   * @param matched how many characters of the IRI the entry fits
   */
  private record CatalogEntry(EntryType type, int matched, Path target) {}

  private final Deque<String> bases = new ArrayDeque<>(List.of(""));
  private final Path file;
  private final String wanted;
  private final List<CatalogEntry> fitting = new ArrayList<>();

  private Catalog(Path file, String wanted) {
    this.file = file;
    this.wanted = wanted;
  }

  /**
   * The first existing file that the catalog, if there is one, gives for the IRI.
   *
   * @param visited gains each catalog that is looked for; none is read twice
   */
  static Optional<Path> find(Path file, String iri, Set<Path> visited) {
    if (!visited.add(file.normalize()) || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Catalog catalog = new Catalog(file, iri);
    try {
      OntologyXml.parse(Document.read(file).text().stripLeading(), catalog);
    } catch (SAXException e) {
      throw new InputException(
          "ontology-catalog",
          Place.of(file),
          "The catalog is not valid XML: " + e.getMessage(),
          "Correct or delete it.");
    }
    List<CatalogEntry> entries = catalog.fitting;
    if (entries.stream().anyMatch(entry -> entry.type() == EntryType.DELEGATE)) {
      entries.removeIf(entry -> entry.type() == EntryType.NEXT);
    }
    entries.sort(
        Comparator.comparing(CatalogEntry::type).thenComparingInt(entry -> -entry.matched()));
    for (CatalogEntry entry : entries) {
      Optional<Path> found =
          entry.type() == EntryType.DELEGATE || entry.type() == EntryType.NEXT
              ? find(entry.target(), iri, visited)
              : Optional.of(entry.target()).filter(Files::isRegularFile);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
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
    String base = text(attributes, "xml:base");
    bases.push(join(bases.element(), base.substring(0, base.lastIndexOf('/') + 1)));
    String start = text(attributes, "uriStartString");
    String suffix = text(attributes, "uriSuffix");
    if (element.equals("uri") && wanted.equals(text(attributes, "name"))) {
      add(EntryType.URI, wanted, text(attributes, "uri"));
    } else if (element.equals("rewriteURI") && wanted.startsWith(start)) {
      add(
          EntryType.REWRITE,
          start,
          text(attributes, "rewritePrefix") + wanted.substring(start.length()));
    } else if (element.equals("uriSuffix") && wanted.endsWith(suffix)) {
      add(EntryType.SUFFIX, suffix, text(attributes, "uri"));
    } else if (element.equals("delegateURI") && wanted.startsWith(start)) {
      add(EntryType.DELEGATE, start, text(attributes, "catalog"));
    } else if (element.equals("nextCatalog")) {
      add(EntryType.NEXT, "", text(attributes, "catalog"));
    }
  }

  @Override
  public void endElement(String uri, String element, String name) {
    bases.pop();
  }

  private void add(EntryType type, String matched, String address) {
    localFile(file, join(bases.element(), address))
        .ifPresent(target -> fitting.add(new CatalogEntry(type, matched.length(), target)));
  }

  private static String text(Attributes attributes, String name) {
    return Objects.toString(attributes.getValue(name), "");
  }

  private static String join(String base, String address) {
    return address.startsWith("/") || address.contains(":") ? address : base + address;
  }
}
