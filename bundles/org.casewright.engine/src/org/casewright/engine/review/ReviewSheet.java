package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.engine.review.FilledWorkbook.RowReply;
import org.casewright.model.run.Decision;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.tables.sheets.WorkbookCells;
import org.casewright.tables.sheets.WorkbookCells.SheetCells;

/** One sheet of a review workbook, whose columns are found by their headers. */
final class ReviewSheet {
  private static final List<ReviewColumn> NEEDED =
      List.of(
          ReviewColumn.WHEN,
          ReviewColumn.THEN,
          ReviewColumn.VERDICT,
          ReviewColumn.REMARK,
          ReviewColumn.CODE);

  /** A row with so many of them is a header, and must have the rest too. */
  private static final int LEAST_HEADERS = 3;

  /** A spreadsheet may turn a typed yes or no into its own true or false. */
  private static final Map<Decision, Set<String>> WORDS =
      Map.of(
          Decision.ACCEPTED,
          Set.of("accept", "accepted", "yes", "y", "ok", "agree", "approve", "approved", "true"),
          Decision.REJECTED,
          Set.of("reject", "rejected", "no", "n", "disagree", "false"),
          Decision.POSTPONED,
          Set.of("unsure", "not sure", "maybe", "?", "postpone", "postponed", ""));

  private final Path file;
  private final SheetCells sheet;
  private final int header;
  private final Map<ReviewColumn, Integer> columns = new EnumMap<>(ReviewColumn.class);

  private ReviewSheet(Path file, SheetCells sheet, int header) {
    this.file = file;
    this.sheet = sheet;
    this.header = header;
    for (ReviewColumn column : NEEDED) {
      int[] found = headed(column, sheet, header);
      if (found.length == 0) {
        throw new InputException(
            "missing-column",
            Place.of(file, header),
            "The sheet " + sheet.name() + " has no column " + column.header() + ".",
            "Give the column its header again, or put it back.");
      }
      if (found.length > 1) {
        throw new InputException(
            "duplicate-column",
            Place.of(file, header),
            "Both "
                + sheet.address(header, found[0])
                + " and "
                + sheet.address(header, found[1])
                + " are headed "
                + column.header()
                + ".",
            "Rename the one that is not to be read.");
      }
      columns.put(column, found[0]);
    }
  }

  /** The sheets that have a review's header. */
  static List<ReviewSheet> allOf(WorkbookCells book, Path file) {
    List<ReviewSheet> sheets = new ArrayList<>();
    for (SheetCells sheet : book.sheets()) {
      sheet.rows().keySet().stream()
          .filter(row -> isHeader(sheet, row))
          .findFirst()
          .ifPresent(header -> sheets.add(new ReviewSheet(file, sheet, header)));
    }
    return sheets;
  }

  private static boolean isHeader(SheetCells sheet, int row) {
    return NEEDED.stream().filter(one -> headed(one, sheet, row).length > 0).count()
        >= LEAST_HEADERS;
  }

  private static int[] headed(ReviewColumn column, SheetCells sheet, int row) {
    return IntStream.range(0, sheet.rows().getOrDefault(row, List.of()).size())
        .filter(at -> sheet.cell(row, at).equalsIgnoreCase(column.header()))
        .toArray();
  }

  boolean isBlank() {
    return name().isEmpty() && rows().stream().noneMatch(this::isAnswered);
  }

  /** Adds what the sheet holds to the lists. */
  void read(
      Optional<String> reviewer,
      List<RowCode> codes,
      List<RowReply> replies,
      List<Diagnostic> diagnostics) {
    String name = reviewer.orElseGet(this::name).strip().replaceAll("\\s+", " ");
    if (name.isEmpty() && rows().stream().anyMatch(this::isAnswered)) {
      diagnostics.add(
          Diagnostic.error(
              "no-reviewer",
              Place.of(file),
              "The sheet " + sheet.name() + " does not say who gave its verdicts.",
              "Write the name in the cell after \""
                  + ReviewColumn.NAME_PROMPT
                  + "\", or give it with --reviewer."));
    }
    for (int row : rows()) {
      Optional<RowCode> code =
          RowCode.read(
              cell(row, ReviewColumn.CODE),
              cell(row, ReviewColumn.WHEN) + cell(row, ReviewColumn.THEN));
      code.ifPresent(codes::add);
      if (!isAnswered(row)) {
        continue;
      }
      Optional<Decision> decision = decision(cell(row, ReviewColumn.VERDICT));
      if (code.isEmpty()) {
        diagnostics.add(unidentified(row));
      } else if (decision.isEmpty()) {
        diagnostics.add(unclear(row));
      } else {
        String remark = cell(row, ReviewColumn.REMARK).replace("\r\n", "\n");
        replies.add(
            new RowReply(
                code.get(), name, decision.get(), remark, row, address(row, ReviewColumn.VERDICT)));
      }
    }
  }

  /** A sort of the whole sheet can move the header below some of them. */
  private List<Integer> rows() {
    return sheet.rows().keySet().stream()
        .filter(row -> row > header || !cell(row, ReviewColumn.CODE).isEmpty())
        .filter(row -> !isHeader(sheet, row) && promptIn(row) < 0)
        .toList();
  }

  /** What follows the prompt, in its own cell or in the next that is filled. */
  private String name() {
    for (Map.Entry<Integer, List<String>> row : sheet.rows().entrySet()) {
      int prompt = promptIn(row.getKey());
      if (prompt >= 0) {
        return row.getValue().stream()
            .skip(prompt)
            .map(cell -> cell.replace(ReviewColumn.NAME_PROMPT, ""))
            .filter(cell -> !cell.isBlank())
            .findFirst()
            .orElse("");
      }
    }
    return "";
  }

  private int promptIn(int row) {
    return IntStream.range(0, sheet.rows().getOrDefault(row, List.of()).size())
        .filter(at -> sheet.cell(row, at).startsWith(ReviewColumn.NAME_PROMPT))
        .filter(at -> cell(row, ReviewColumn.CODE).isEmpty() || row < header)
        .findFirst()
        .orElse(-1);
  }

  private boolean isAnswered(int row) {
    return !(cell(row, ReviewColumn.VERDICT) + cell(row, ReviewColumn.REMARK)).isEmpty();
  }

  private static Optional<Decision> decision(String cell) {
    String word = cell.toLowerCase(Locale.ROOT).replaceFirst("(?<=\\p{L})[.!]+$", "");
    return WORDS.entrySet().stream()
        .filter(entry -> entry.getValue().contains(word))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Diagnostic unclear(int row) {
    return Diagnostic.error(
        "unclear-verdict",
        Place.of(file, row),
        "\""
            + cell(row, ReviewColumn.VERDICT)
            + "\" in "
            + address(row, ReviewColumn.VERDICT)
            + " is no verdict.",
        "Write accept, reject or unsure there, and the rest as a remark.");
  }

  private Diagnostic unidentified(int row) {
    Place place = Place.of(file, row);
    if (!cell(row, ReviewColumn.CODE).isEmpty()) {
      return Diagnostic.error(
          "altered-row",
          place,
          "The hidden code in "
              + address(row, ReviewColumn.CODE)
              + " does not belong to the When and Then beside it, so it is not clear which rule was judged."
              + " One of them was edited, or only some columns were sorted.",
          "Put them back as they were, or empty the row's verdict and remark.");
    }
    return cell(row, ReviewColumn.VERDICT).isEmpty()
        ? Diagnostic.warning(
            "stray-remark",
            place,
            "The remark in "
                + address(row, ReviewColumn.REMARK)
                + " is in a row without a code, and is not recorded: \""
                + cell(row, ReviewColumn.REMARK)
                + "\"",
            "")
        : Diagnostic.error(
            "unknown-row",
            place,
            "The verdict in " + address(row, ReviewColumn.VERDICT) + " is in a row without a code.",
            "Put the code back, or empty the verdict. A new rule is written in the .cw file.");
  }

  private String cell(int row, ReviewColumn column) {
    return sheet.cell(row, columns.getOrDefault(column, 0));
  }

  private String address(int row, ReviewColumn column) {
    return sheet.address(row, columns.getOrDefault(column, 0));
  }
}
