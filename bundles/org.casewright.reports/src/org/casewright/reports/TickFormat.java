package org.casewright.reports;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.util.Locale;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Groups thousands only from five digits on, so that a year reads as a year. */
@NonNullByDefault({})
final class TickFormat extends DecimalFormat {
  private static final long serialVersionUID = 1L;
  private static final double LEAST_GROUPED = 10_000;

  TickFormat() {
    super("#,##0.######", DecimalFormatSymbols.getInstance(Locale.ROOT));
  }

  @Override
  public StringBuffer format(double number, StringBuffer text, FieldPosition position) {
    setGroupingUsed(Math.abs(number) >= LEAST_GROUPED);
    return super.format(number, text, position);
  }
}
