package org.casewright.engine.review;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.casewright.model.run.Decision;
import org.casewright.reports.FormWorkbook;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.tables.Tables;
import org.casewright.tables.sheets.WorkbookCells;

/** A review workbook as it has come back. */
public final class FilledWorkbook {
  /**
   * What a reviewer says of one row.
   *
   * @param line the number of the row in its sheet
   * @param cell the address of the verdict
   */
  record RowReply(
      RowCode code, String reviewer, Decision decision, String remark, int line, String cell) {}

  private final Path file;
  private final Instant saved;
  private final List<RowCode> codes = new ArrayList<>();
  private final List<RowReply> replies = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();

  private FilledWorkbook(Path file, Instant saved) {
    this.file = file;
    this.saved = saved;
  }

  /**
   * @param reviewer stands in for the name in the workbook
   * @throws InputException with every cell that is ambiguous
   */
  public static FilledWorkbook read(Path file, Optional<String> reviewer, Progress progress) {
    requireName(file, "Open it in a spreadsheet program, and save it as .xlsx.");
    WorkbookCells cells = Tables.readCells(file, progress);
    FilledWorkbook book = new FilledWorkbook(file, cells.saved().orElseGet(() -> lastChange(file)));
    List<ReviewSheet> sheets = ReviewSheet.allOf(cells, file);
    if (sheets.isEmpty()) {
      throw new InputException(
          "not-a-review",
          Place.of(file),
          "No sheet has the columns of a review: When, Then, Verdict, Remark and Code.",
          "Name a workbook that Casewright wrote for review. If its header was deleted, put it back.");
    }
    sheets.forEach(sheet -> sheet.read(reviewer, book.codes, book.replies, book.diagnostics));
    if (book.diagnostics.stream().anyMatch(Diagnostic::isError)) {
      throw new InputException(book.diagnostics.stream().filter(Diagnostic::isError).toList());
    }
    return book;
  }

  static void requireName(Path file, String remedy) {
    if (!file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.xlsx")) {
      throw new InputException(
          "wrong-file", Place.of(file), "A review workbook is an .xlsx file.", remedy);
    }
  }

  /** A workbook that was saved again may hold work that is not read, such as comments. */
  static boolean isUntouched(Path file) {
    try {
      WorkbookCells cells = Tables.readCells(file, Progress.NONE);
      List<ReviewSheet> sheets = ReviewSheet.allOf(cells, file);
      return cells.application().equals(FormWorkbook.APPLICATION)
          && cells.saved().isEmpty()
          && sheets.size() == 1
          && sheets.get(0).isBlank();
    } catch (InputException notOurs) {
      return false;
    }
  }

  private static Instant lastChange(Path file) {
    try {
      return Files.getLastModifiedTime(file).toInstant();
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  Path file() {
    return file;
  }

  Instant saved() {
    return saved;
  }

  /** Of all rows, with a verdict or without. */
  List<RowCode> codes() {
    return codes;
  }

  List<RowReply> replies() {
    return replies;
  }

  List<Diagnostic> warnings() {
    return diagnostics;
  }
}
