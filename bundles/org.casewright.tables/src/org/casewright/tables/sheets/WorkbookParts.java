package org.casewright.tables.sheets;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.casewright.runtime.text.CellWords;

/**
 * What the sheets of an xlsx file share. Elements go by their local names, which are the same in
 * strict and transitional workbooks.
 */
final class WorkbookParts {
  /** A worksheet, with the name of its entry in the archive. */
  record Tab(String name, String part, boolean isVisible) {}

  private final ZipFile zip;
  private final XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
  private final List<Tab> tabs = new ArrayList<>();
  private final List<String> strings = new ArrayList<>();
  private final List<CellFormat> formats = new ArrayList<>();
  private boolean countsFrom1904;
  private boolean awaitsCalculation;

  WorkbookParts(ZipFile zip) throws IOException, XMLStreamException {
    this.zip = zip;
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    String book = links("").getOrDefault("officeDocument", "xl/workbook.xml");
    Map<String, String> links = links(book);
    readBook(book, links);
    readStrings(links.getOrDefault("sharedStrings", "xl/sharedStrings.xml"));
    readStyles(links.getOrDefault("styles", "xl/styles.xml"));
  }

  List<Tab> tabs() {
    return tabs;
  }

  String string(int index) {
    return strings.get(index);
  }

  CellFormat format(int style) {
    return style < formats.size() ? formats.get(style) : CellFormat.GENERAL;
  }

  boolean countsFrom1904() {
    return countsFrom1904;
  }

  /** Whether its writer asks for all formulas to be calculated when it is opened. */
  boolean awaitsCalculation() {
    return awaitsCalculation;
  }

  /** One of the document's properties, from the part of this type; empty if it is not stated. */
  String property(String type, String name) throws IOException, XMLStreamException {
    String part = links("").getOrDefault(type, "");
    if (zip.getEntry(part) != null) {
      for (XMLStreamReader xml = xml(part); nextElement(xml); ) {
        if (xml.getLocalName().equals(name)) {
          return xml.getElementText().strip();
        }
      }
    }
    return "";
  }

  InputStream bytes(String part) throws IOException {
    ZipEntry entry = zip.getEntry(part);
    if (entry == null) {
      throw new ZipException("no entry " + part);
    }
    return zip.getInputStream(entry);
  }

  /** Its stream is closed with the archive. */
  XMLStreamReader xml(String part) throws IOException, XMLStreamException {
    return factory.createXMLStreamReader(bytes(part));
  }

  /** Moves to the next start tag; false at the end of the part. */
  static boolean nextElement(XMLStreamReader xml) throws XMLStreamException {
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.DTD) {
        throw new XMLStreamException("A workbook has no document type");
      }
      if (event == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next start tag within the element of this name; false at its end. */
  static boolean nextWithin(XMLStreamReader xml, String parent) throws XMLStreamException {
    int event = xml.next();
    while (event != XMLStreamConstants.START_ELEMENT) {
      if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals(parent)) {
        return false;
      }
      event = xml.next();
    }
    return true;
  }

  static String attribute(XMLStreamReader xml, String name) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
  }

  /** The runs of the text element at which the reader stands, without their phonetic guides. */
  static String richText(XMLStreamReader xml) throws XMLStreamException {
    String element = xml.getLocalName();
    StringBuilder text = new StringBuilder();
    boolean isGuide = false;
    while (nextWithin(xml, element)) {
      isGuide |= xml.getLocalName().equals("rPh");
      if (!isGuide && xml.getLocalName().equals("t")) {
        text.append(xml.getElementText());
      }
    }
    // A character that XML cannot hold is written like _x000D_.
    int length = "_x000D_".length();
    for (int at = text.indexOf("_x"); at >= 0; at = text.indexOf("_x", at + 1)) {
      if (at + length <= text.length()
          && text.substring(at, at + length).matches("_x\\p{XDigit}{4}_")) {
        text.replace(
            at,
            at + length,
            Character.toString(Integer.parseInt(text, at + 2, at + length - 1, 16)));
      }
    }
    return CellWords.clean(text.toString());
  }

  /** The parts that one refers to, both by the link's id and by the last word of its type. */
  private Map<String, String> links(String part) throws IOException, XMLStreamException {
    int folder = part.lastIndexOf('/') + 1;
    String list = part.substring(0, folder) + "_rels/" + part.substring(folder) + ".rels";
    Map<String, String> links = new HashMap<>();
    if (zip.getEntry(list) != null) {
      for (XMLStreamReader xml = xml(list); nextElement(xml); ) {
        String target = attribute(xml, "Target");
        String type = attribute(xml, "Type");
        if (!target.isEmpty() && attribute(xml, "TargetMode").isEmpty()) {
          String path =
              URI.create("/" + part)
                  .resolve(target.replace('\\', '/').replace(" ", "%20"))
                  .getPath()
                  .substring(1);
          links.put(attribute(xml, "Id"), path);
          links.put(type.substring(type.lastIndexOf('/') + 1), path);
        }
      }
    }
    return links;
  }

  private void readBook(String part, Map<String, String> links)
      throws IOException, XMLStreamException {
    for (XMLStreamReader xml = xml(part); nextElement(xml); ) {
      countsFrom1904 |= isTrue(attribute(xml, "date1904"));
      awaitsCalculation |= isTrue(attribute(xml, "fullCalcOnLoad"));
      if (xml.getLocalName().equals("sheet")) {
        tabs.add(
            new Tab(
                attribute(xml, "name"),
                links.getOrDefault(attribute(xml, "id"), ""),
                !CellWords.lower(attribute(xml, "state")).endsWith("hidden")));
      }
    }
  }

  private void readStrings(String part) throws IOException, XMLStreamException {
    if (zip.getEntry(part) != null) {
      for (XMLStreamReader xml = xml(part); nextElement(xml); ) {
        if (xml.getLocalName().equals("si")) {
          strings.add(richText(xml));
        }
      }
    }
  }

  private void readStyles(String part) throws IOException, XMLStreamException {
    if (zip.getEntry(part) == null) {
      return;
    }
    Map<String, CellFormat> custom = new HashMap<>();
    for (XMLStreamReader xml = xml(part); nextElement(xml); ) {
      if (xml.getLocalName().equals("numFmt")) {
        custom.put(attribute(xml, "numFmtId"), CellFormat.of(attribute(xml, "formatCode")));
      } else if (xml.getLocalName().equals("cellXfs")) {
        while (nextWithin(xml, "cellXfs")) {
          if (xml.getLocalName().equals("xf")) {
            String id = attribute(xml, "numFmtId");
            formats.add(custom.getOrDefault(id, CellFormat.builtIn(id)));
          }
        }
      }
    }
  }

  private static boolean isTrue(String value) {
    return value.equals("1") || value.equals("true");
  }
}
