package org.casewright.owl.read;

import java.io.IOException;
import java.io.StringReader;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;

/** Reads XML without letting it name other files or hosts to read. */
final class OntologyXml {
  private OntologyXml() {}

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
