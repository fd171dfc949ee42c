package org.casewright.dsl.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.AtomicFile;
import org.casewright.core.EditLock;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.domain.decisions.DecisionLog;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.TableReading;
import org.casewright.dsl.Domains;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;

/**
 * Moves a file's corrections and cases into the tables that it reads. The domain must then have the
 * same cases as before, or the tables get their bytes back.
 */
public final class TableTransfer {
  private final Parsed file;
  private final CaseEdits edits;
  private final CaseSheet sheet;
  private final Domain domain;
  private final SortedMap<Integer, Map<String, Optional<Value>>> corrections = new TreeMap<>();
  private final List<Case> cases = new ArrayList<>();

  public TableTransfer(Domain domain, Parsed file) {
    this.file = file;
    this.domain = domain;
    this.edits = new CaseEdits(domain, file);
    this.sheet = edits.sheet();
    Set<String> tested =
        domain.knowledge().tests().stream()
            .flatMap(test -> test.source().stream())
            .collect(Collectors.toSet());
    for (int row = 0; row < sheet.cases().size() && !domain.origins().isEmpty(); row++) {
      String id = sheet.cases().id(row);
      if (!sheet.isWritten(row)) {
        noteCorrections(row);
      } else if (edits.declares(id)
          && !sheet.cases().isGeneral(row)
          // Tests and decisions would lose a case whose name changes.
          && !tested.contains(id)
          && sheet.decisionsAbout(row).isEmpty()) {
        cases.add(sheet.cases().get(row));
      }
    }
  }

  public CaseSheet sheet() {
    return sheet;
  }

  /** By the sheet's row and by attribute, the values that would be written. */
  public SortedMap<Integer, Map<String, Optional<Value>>> corrections() {
    return Collections.unmodifiableSortedMap(corrections);
  }

  /** Those that would become rows of the last table. */
  public List<Case> cases() {
    return List.copyOf(cases);
  }

  /**
   * Writes all or nothing, under the tables' locks. It is done once.
   *
   * @param save is given the file's text without what the tables now say; if it fails, they get
   *     their bytes back
   * @throws InputException that says why a table cannot take the changes
   */
  public void write(boolean withCorrections, boolean withCases, Consumer<String> save) {
    if (!withCorrections) {
      corrections.clear();
    }
    if (!withCases) {
      cases.clear();
    }
    corrections.forEach(
        (row, values) ->
            values.forEach((name, value) -> edits.revision().restate(row, name, value)));
    String text = edits.delete(cases.stream().map(Case::id).toList()).text();
    writeFrom(
        0,
        0,
        () -> {
          requireSameCases(text);
          save.accept(text);
        });
  }

  private void noteCorrections(int row) {
    sheet.decisionsAbout(row).stream()
        .filter(one -> one.is(CaseDecision.Action.CORRECT) && edits.declares(one))
        .forEach(
            one ->
                corrections
                    .computeIfAbsent(row, first -> new LinkedHashMap<>())
                    .putAll(one.decision().corrections()));
  }

  /**
   * Each table stays locked, and ready to be restored, until the later ones and the check are done.
   */
  private void writeFrom(int origin, int firstRow, Runnable last) {
    if (origin == domain.origins().size()) {
      last.run();
      return;
    }
    CaseSource source = domain.origins().get(origin);
    if (Opener.isOntology(source.file())) {
      throw new InputException(
          "cannot-rewrite",
          Place.of(source.file()),
          "Cases cannot be written into an ontology.",
          "Leave the changes in the .cw file, where they count all the same.");
    }
    TableSource table = TableReading.of(source, OptionStyle.FLAG);
    Vocabulary vocabulary = domain.stated().vocabulary();
    EditLock.run(
        source.file(),
        () -> {
          byte[] before = bytesOf(source.file());
          try {
            CaseBase found = Tables.read(table, vocabulary, Progress.NONE).cases();
            Map<Integer, Map<String, Optional<Value>>> own = new HashMap<>();
            corrections
                .subMap(firstRow, firstRow + found.size())
                .forEach((row, values) -> own.put(row - firstRow, values));
            if (!own.isEmpty()) {
              Tables.correct(table, vocabulary, own);
            }
            if (!cases.isEmpty() && origin == domain.origins().size() - 1) {
              Tables.append(
                  table, vocabulary, cases.stream().map(TableTransfer::forTable).toList());
            }
            writeFrom(origin + 1, firstRow + found.size(), last);
          } catch (RuntimeException failure) {
            if (!Arrays.equals(before, bytesOf(source.file()))) {
              AtomicFile.write(source.file(), out -> out.write(before));
            }
            throw failure;
          }
        });
  }

  /** A table with identifiers numbers a nameless case in its own way. */
  private static Case forTable(Case one) {
    return DecisionLog.isPositional(one.id()) ? new Case("", false, one.values()) : one;
  }

  private void requireSameCases(String text) {
    Domain after = Domains.open(file.file(), text, Progress.NONE);
    if (!counts(after.stated()).equals(counts(domain.stated()))) {
      throw new InputException(
          "cannot-rewrite",
          Place.NOWHERE,
          "With these changes the table would not read back as the same cases, so it is left as it was.",
          "Declare the attributes that you changed, or leave the changes in the .cw file.");
    }
  }

  private static Map<Description, Long> counts(CaseBase cases) {
    return IntStream.range(0, cases.size())
        .mapToObj(row -> cases.get(row).values())
        .collect(Collectors.groupingBy(values -> values, Collectors.counting()));
  }

  private static byte[] bytesOf(Path table) {
    try {
      return Files.readAllBytes(table);
    } catch (IOException e) {
      throw InputException.unreadable(table, e);
    }
  }
}
