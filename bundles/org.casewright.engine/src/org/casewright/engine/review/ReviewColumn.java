package org.casewright.engine.review;

import java.util.List;
import org.casewright.reports.FormWorkbook.ColumnUse;
import org.casewright.reports.FormWorkbook.FormColumn;

/** The columns of a review workbook after the first, in their order. */
enum ReviewColumn {
  WHEN("When", 38, ColumnUse.READ),
  THEN("Then", 28, ColumnUse.READ),
  /** Between the rule and the verdict, so that it goes wherever both are sorted or copied. */
  CODE("Code", 20, ColumnUse.HIDDEN),
  VERDICT("Verdict", 11, ColumnUse.FILL_IN, "accept", "reject", "unsure"),
  REMARK("Remark", 26, ColumnUse.FILL_IN),
  GAIN("Gain", 15, ColumnUse.READ),
  EVIDENCE("Evidence", 15, ColumnUse.READ),
  EXAMPLES("Examples", 62, ColumnUse.READ),
  NOTES("Notes", 40, ColumnUse.READ);

  /** The label of the cell for the reviewer's name. */
  static final String NAME_PROMPT = "Your name:";

  private final FormColumn form;

  ReviewColumn(String header, int width, ColumnUse use, String... choices) {
    form = new FormColumn(header, width, use, List.of(choices));
  }

  FormColumn form() {
    return form;
  }

  String header() {
    return form.header();
  }
}
