package org.casewright.model;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.casewright.core.AtomicFile;
import org.casewright.core.PlainText;
import org.casewright.model.run.Decision;
import org.casewright.model.run.RunFactory;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/** Verdicts as sorted text: on each line a key, a decision and a reason, with tabs between. */
public final class VerdictFile {
  private static final String PLAIN = "\\\t\n\r";
  private static final String ESCAPED = "\\tnr";
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\tnr])");

  private VerdictFile() {}

  /** {@code cars.verdicts} for {@code cars.fci}. */
  public static Path beside(Path runFile) {
    return runFile.resolveSibling(
        runFile.getFileName().toString().replaceFirst("(?i)\\.fci$", "") + ".verdicts");
  }

  public static Verdict verdict(String key, Decision decision, String reason) {
    Verdict verdict = RunFactory.eINSTANCE.createVerdict();
    verdict.setKey(key);
    verdict.setDecision(decision);
    verdict.setReason(reason);
    return verdict;
  }

  /** None if there is no such file. */
  public static List<Verdict> read(Path file) {
    List<Verdict> verdicts = new ArrayList<>();
    try {
      List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
      for (int index = 0; index < lines.size(); index++) {
        // A merge can leave a byte-order mark at the start of any line.
        String line = PlainText.of(lines.get(index));
        if (!line.isBlank()) {
          verdicts.add(parse(line, Place.of(file, index + 1)));
        }
      }
    } catch (CharacterCodingException e) {
      throw new InputException(
          "not-utf-8", Place.of(file), "The file is not UTF-8 text.", "Save it as UTF-8.");
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
    return verdicts;
  }

  public static void write(Path file, Collection<Verdict> verdicts) {
    writeLines(file, lines(verdicts));
  }

  static void writeLines(Path file, SortedSet<String> lines) {
    AtomicFile.writeText(
        file,
        out -> {
          for (String line : lines) {
            out.write(line + "\n");
          }
        });
  }

  static SortedSet<String> lines(Collection<Verdict> verdicts) {
    SortedSet<String> lines = new TreeSet<>();
    for (Verdict verdict : verdicts) {
      String reason = Objects.toString(verdict.getReason(), "");
      lines.add(
          escape(verdict.getKey())
              + "\t"
              + verdict.getDecision().getLiteral()
              + (reason.isEmpty() ? "" : "\t" + escape(reason)));
    }
    return lines;
  }

  private static Verdict parse(String line, Place place) {
    if (line.startsWith("<<<<<<<")) {
      throw new InputException(
          "bad-verdict",
          place,
          "A merge conflict is left in this file.",
          "Delete the lines that mark it, and keep the verdicts of both sides.");
    }
    String[] fields = line.split("\t", 3);
    Decision decision = fields.length < 2 ? null : Decision.get(fields[1].strip());
    if (decision == null) {
      throw new InputException(
          "bad-verdict",
          place,
          "This line is not a verdict.",
          "Write the itemset's key, a tab, then accepted, rejected or postponed, and after another tab the reason.");
    }
    return verdict(unescape(fields[0]), decision, fields.length > 2 ? unescape(fields[2]) : "");
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("\t", "\\t")
        .replace("\n", "\\n")
        .replace("\r", "\\r");
  }

  private static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(escape -> "\\" + PLAIN.charAt(ESCAPED.indexOf(escape.group(1))));
  }
}
