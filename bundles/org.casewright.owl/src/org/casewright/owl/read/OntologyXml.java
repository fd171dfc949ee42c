package org.casewright.owl.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLXMLVocabulary;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML without letting it name other files or hosts to read. */
final class OntologyXml {
  private static final Pattern DECLARATION =
      Pattern.compile("\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"'](?!(?i)utf-?16)([^\"']+)");
  private static final int DECLARATION_BYTES = 256;

  private OntologyXml() {}

  /** Empty if a byte-order mark comes first, which decides, as it does for all of UTF-16. */
  static Optional<Charset> declaredEncoding(InputStream start, Place place) throws IOException {
    Matcher declaration =
        DECLARATION.matcher(
            new String(start.readNBytes(DECLARATION_BYTES), StandardCharsets.ISO_8859_1));
    try {
      return declaration.lookingAt()
          ? Optional.of(Charset.forName(declaration.group(1)))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "wrong-encoding",
          place,
          "The file declares the unknown encoding \"" + declaration.group(1) + "\".",
          "Correct the encoding in its first line.");
    }
  }

  /** The OWL/XML parser passes over a misspelt element, and so over its axiom. */
  static void refuseUnknownElements(String text) {
    try {
      parse(text, new OwlElementGuard());
    } catch (SAXException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Internal entities, which many ontologies use for their namespaces, are allowed. */
  static void refuseExternalEntities(String text, Place place) {
    if (!text.contains("<!ENTITY")) {
      return;
    }
    try {
      parse(text, new ExternalEntityGuard(place));
    } catch (EndOfProlog e) {
      // Entities can only be declared before the first element.
      return;
    } catch (SAXException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static void parse(String text, DefaultHandler2 handler) throws SAXException {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      XMLReader reader = factory.newSAXParser().getXMLReader();
      reader.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
      reader.setContentHandler(handler);
      reader.setErrorHandler(handler);
      reader.parse(new InputSource(new StringReader(text)));
    } catch (ParserConfigurationException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  @NonNullByDefault({})
  private static final class OwlElementGuard extends DefaultHandler2 {
    private final Set<String> known =
        Stream.of(OWLXMLVocabulary.values())
            .map(OWLXMLVocabulary::getShortForm)
            .collect(Collectors.toSet());
    private Locator locator;

    @Override
    public void setDocumentLocator(Locator position) {
      locator = position;
    }

    @Override
    public void startElement(
        String uri, String localName, String name, org.xml.sax.Attributes attributes)
        throws SAXException {
      if (uri.equals(Namespaces.OWL.toString()) && !known.contains(localName)) {
        throw new SAXParseException("OWL has no element <" + name + ">", locator);
      }
    }
  }

  private static final class EndOfProlog extends SAXException {
    private static final long serialVersionUID = 1L;
  }

  @NonNullByDefault({})
  private static final class ExternalEntityGuard extends DefaultHandler2 {
    private final Place place;

    ExternalEntityGuard(Place place) {
      this.place = place;
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
      throw new InputException(
          "external-entity",
          place,
          "The XML entity \""
              + name
              + "\" would be read from another file or host, which is never done.",
          "Write its text into the file, or use owl:imports.");
    }

    @Override
    public void startElement(
        String uri, String localName, String name, org.xml.sax.Attributes attributes)
        throws SAXException {
      throw new EndOfProlog();
    }
  }
}
