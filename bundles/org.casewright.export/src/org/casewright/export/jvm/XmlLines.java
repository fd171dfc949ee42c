package org.casewright.export.jvm;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An XML document with an element a line. Attributes are given as names and values in turn. */
final class XmlLines {
  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;
  private int depth;

  private interface WriteStep {
    void run() throws XMLStreamException;
  }

  XmlLines() {
    text.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    try {
      xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }

  XmlLines open(String name, String... attributes) {
    line(() -> xml.writeStartElement(name), attributes);
    depth++;
    return this;
  }

  XmlLines leaf(String name, String... attributes) {
    return line(() -> xml.writeEmptyElement(name), attributes);
  }

  XmlLines close() {
    depth--;
    return line(xml::writeEndElement);
  }

  /** Once every element is closed. */
  byte[] bytes() {
    line(xml::flush);
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  private XmlLines line(WriteStep step, String... attributes) {
    try {
      xml.writeCharacters("\n" + "  ".repeat(depth));
      step.run();
      for (int at = 0; at < attributes.length; at += 2) {
        xml.writeAttribute(attributes[at], attributes[at + 1]);
      }
      return this;
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
  }
}
