package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.casewright.checking.TestRun;
import org.casewright.core.AtomicFile;
import org.casewright.core.OutputKind;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;

/**
 * Test results as JUnit XML, one suite a domain. Files that do not open make a suite that fails.
 */
final class JUnitReport {
  static final OutputKind KIND =
      OutputKind.startingWith(
          "a test report of casewright check",
          "<\\?xml [^>]*>\\s*<testsuites>\\s*(</testsuites>|<testsuite name=\"[^\"]*\" tests=\"\\d+\" failures=\"\\d+\" errors=\"0\" skipped=\"0\">)");

  private final List<Suite> suites = new ArrayList<>();

  private record Suite(String name, List<TestCase> entries, String note) {}

  private record TestCase(String name, Place place, String failure) {}

  JUnitReport(List<Diagnostic> faults) {
    List<TestCase> errors =
        faults.stream()
            .filter(Diagnostic::isError)
            .map(
                fault ->
                    new TestCase(fault.place() + " " + fault.code(), fault.place(), fault.text()))
            .toList();
    if (!errors.isEmpty()) {
      suites.add(new Suite("validation", errors, ""));
    }
  }

  void add(Domain domain, TestRun run) {
    suites.add(
        new Suite(
            domain.name(),
            run.results().stream()
                .map(
                    result ->
                        new TestCase(
                            result.test().name(),
                            domain.knowledge().placeOf("test", result.test().name()),
                            result.failure()))
                .toList(),
            run.results().isEmpty()
                ? ""
                : run.summary()
                    + (run.untested().isEmpty()
                        ? ""
                        : " Not exercised: " + String.join(", ", run.untested()) + ".")));
  }

  void write(Path file) {
    AtomicFile.writeText(
        file,
        out -> {
          try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, 0, "testsuites");
            for (Suite suite : suites) {
              write(xml, suite);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.flush();
            out.write('\n');
          } catch (XMLStreamException failure) {
            throw failure.getCause() instanceof IOException cause
                ? cause
                : new IOException(failure);
          }
        });
  }

  private static void write(XMLStreamWriter xml, Suite suite) throws XMLStreamException {
    long failures = suite.entries().stream().filter(entry -> !entry.failure().isEmpty()).count();
    open(
        xml,
        1,
        "testsuite",
        "name",
        suite.name(),
        "tests",
        suite.entries().size(),
        "failures",
        failures,
        "errors",
        0,
        "skipped",
        0);
    for (TestCase entry : suite.entries()) {
      open(
          xml,
          2,
          "testcase",
          "name",
          entry.name(),
          "classname",
          suite.name(),
          "file",
          entry.place().file(),
          "line",
          entry.place().line());
      if (!entry.failure().isEmpty()) {
        open(xml, 3, "failure", "message", entry.failure());
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    open(xml, 2, "system-out");
    xml.writeCharacters(legal(suite.note()));
    xml.writeEndElement();
    xml.writeCharacters("\n  ");
    xml.writeEndElement();
  }

  private static void open(XMLStreamWriter xml, int depth, String element, Object... namesAndValues)
      throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      xml.writeAttribute(namesAndValues[i].toString(), legal(namesAndValues[i + 1].toString()));
    }
  }

  /** XML has no way to write most control characters. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cntrl}\\uFFFE\\uFFFF]", " ");
  }
}
