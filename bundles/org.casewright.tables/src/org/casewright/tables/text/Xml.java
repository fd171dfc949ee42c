package org.casewright.tables.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XML without ever following a document type or an entity to another file. */
public final class Xml {
  private static final String DEEPEST = "200";

  private Xml() {}

  public static Element root(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return root(in, file);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  public static Element root(InputStream in, Path file) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(in).getDocumentElement();
    } catch (SAXException e) {
      int line = e instanceof SAXParseException placed ? Math.max(0, placed.getLineNumber()) : 0;
      throw new InputException(
          "malformed-xml",
          Place.of(file, line),
          "The XML cannot be read: " + e.getMessage(),
          "Mend it, and remove any DOCTYPE.");
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("The JDK's own parser has these features", e);
    }
  }

  public static boolean is(Element element, String name) {
    return name.equalsIgnoreCase(element.getLocalName());
  }

  public static List<Element> children(Element parent) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }

  public static List<Element> children(Element parent, String name) {
    return children(parent).stream().filter(child -> is(child, name)).toList();
  }

  public static List<Element> descendants(Element parent, String name) {
    NodeList nodes = parent.getElementsByTagNameNS("*", name);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> (Element) Objects.requireNonNull(nodes.item(index)))
        .toList();
  }
}
