package org.casewright.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.reports.Json;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;

/** A command's streams: results go to standard output, all else to standard error, in UTF-8. */
final class Console {
  private static final int BUFFER = 1 << 16;

  private final InputStream in;
  private final OutputStream bytes;
  private final Writer out;
  private final PrintStream err;
  private final ProgressLine progress;

  Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
    this.in = in;
    this.bytes = new BufferedOutputStream(out, BUFFER);
    this.out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
    this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    this.progress = new ProgressLine(this.err, terminal);
  }

  InputStream in() {
    return in;
  }

  /** Standard output, once the progress line is out of its way. */
  Writer out() {
    progress.clear();
    return out;
  }

  /** Standard output for bulk results, after whatever was written to {@link #out}. */
  OutputStream bytes() throws IOException {
    out().flush();
    return bytes;
  }

  void println(String line) throws IOException {
    out().write(line + "\n");
  }

  /** Prints one JSON line from maps, collections, numbers, booleans and text. */
  void printJson(Map<String, ?> fields) throws IOException {
    try (JsonGenerator json = Json.generator(out())) {
      Json.write(json, fields);
    }
    out.write('\n');
  }

  /** In JSON Lines, each row is an object with a field for each column. */
  void print(ResultTable table, Format format) throws IOException {
    if (format == Format.TEXT) {
      out().write(table.toText());
    } else if (format == Format.CSV) {
      table.writeCsv(out());
    } else {
      for (List<Object> row : table.rows()) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int column = 0; column < row.size(); column++) {
          fields.put(table.columns().get(column), row.get(column));
        }
        printJson(fields);
      }
    }
  }

  /** A message for the user, on standard error. */
  void tell(String message) {
    progress.clear();
    err.println(message);
  }

  void report(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      tell(diagnostic.toString());
    }
  }

  Progress progress() {
    return progress;
  }

  void flush() throws IOException {
    out().flush();
  }
}
