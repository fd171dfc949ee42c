package org.casewright.model;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.FileMoves;
import org.casewright.core.PlainText;
import org.casewright.model.run.Decision;
import org.casewright.model.run.RuleLink;
import org.casewright.model.run.RunFactory;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/**
 * Verdicts as sorted text: on each line a key, a decision, a reason, and a rule or a signature,
 * with tabs between.
 */
public final class VerdictFile {
  private static final String PLAIN = "\\\t\n\r";
  private static final String ESCAPED = "\\tnr";
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\tnr])");

  /** Format 1 had no rule, and a tab that was typed into its reason stays part of that. */
  private static final Pattern RULE =
      Pattern.compile("(?s)(.*)\\trule ([^\\t]+)\\tin ([^\\t\\x00]+)");

  private static final Pattern SIGNATURE =
      Pattern.compile(
          "(?s)(.*)\\tby ([^\\t]+)\\tat (\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z)\\ton (\\p{XDigit}+)");
  private static final String SUPERSEDED = "\tsuperseded";

  private VerdictFile() {}

  /**
   * {@code cars.verdicts} for {@code cars.fci}, and {@code cars.cw.verdicts} for {@code cars.cw}.
   */
  public static Path beside(Path runFile) {
    return runFile.resolveSibling(
        runFile.getFileName().toString().replaceFirst("(?i)\\.fci$", "") + ".verdicts");
  }

  static Verdict verdict(String key, Decision decision, String reason) {
    Verdict verdict = RunFactory.eINSTANCE.createVerdict();
    verdict.setKey(key);
    verdict.setDecision(decision);
    verdict.setReason(reason);
    return verdict;
  }

  /**
   * A verdict from a workbook.
   *
   * @param fingerprint of the rule that the reviewer saw, in hexadecimal
   */
  public static Verdict signed(
      String key,
      Decision decision,
      String reason,
      String reviewer,
      Instant time,
      String fingerprint) {
    Verdict verdict = verdict(key, decision, reason);
    verdict.setSignature(
        signature(reviewer, time.truncatedTo(ChronoUnit.SECONDS).toString(), fingerprint));
    return verdict;
  }

  private static Signature signature(String reviewer, String time, String fingerprint) {
    Signature signature = RunFactory.eINSTANCE.createSignature();
    signature.setReviewer(reviewer);
    signature.setTime(time);
    signature.setFingerprint(fingerprint);
    return signature;
  }

  static RuleLink link(String path, String name) {
    RuleLink link = RunFactory.eINSTANCE.createRuleLink();
    link.setPath(path);
    link.setName(name);
    return link;
  }

  /** Theirs, with the changes that led from the base to ours. */
  public static SortedSet<String> merge(Set<String> base, Set<String> ours, Set<String> theirs) {
    SortedSet<String> merged = new TreeSet<>(theirs);
    merged.removeIf(line -> base.contains(line) && !ours.contains(line));
    ours.stream().filter(line -> !base.contains(line)).forEach(merged::add);
    return merged;
  }

  /**
   * The verdicts with their rules' files named where they lie after some moves.
   *
   * @param former the path of their file before them
   */
  public static SortedSet<String> following(SortedSet<String> lines, Path former, FileMoves moves) {
    List<Verdict> verdicts = parse(List.copyOf(lines), former);
    verdicts.stream()
        .flatMap(verdict -> Stream.ofNullable(verdict.getRule()))
        .forEach(rule -> rule.setPath(moves.follow(rule.getPath(), former)));
    return lines(verdicts);
  }

  /** As they would be written. */
  public static SortedSet<String> readLines(Path file) {
    return lines(read(file));
  }

  /** None if there is no such file. */
  public static List<Verdict> read(Path file) {
    try {
      return parse(Files.exists(file) ? Files.readAllLines(file) : List.of(), file);
    } catch (CharacterCodingException e) {
      throw new InputException(
          "not-utf-8", Place.of(file), "The file is not UTF-8 text.", "Save it as UTF-8.");
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  public static List<Verdict> parse(List<String> lines, Path file) {
    List<Verdict> verdicts = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      // A merge can leave a byte-order mark at the start of any line.
      String line = PlainText.of(lines.get(index));
      if (!line.isBlank()) {
        verdicts.add(parse(line, Place.of(file, index + 1)));
      }
    }
    return verdicts;
  }

  public static void writeLines(Path file, SortedSet<String> lines) {
    AtomicFile.writeText(
        file,
        out -> {
          for (String line : lines) {
            out.write(line + "\n");
          }
        });
  }

  public static SortedSet<String> lines(Collection<Verdict> verdicts) {
    SortedSet<String> lines = new TreeSet<>();
    for (Verdict verdict : verdicts) {
      String reason = Objects.toString(verdict.getReason(), "");
      String tail = tail(verdict);
      lines.add(
          escape(verdict.getKey())
              + "\t"
              + verdict.getDecision().getLiteral()
              + (reason.isEmpty() && tail.isEmpty() ? "" : "\t" + escape(reason))
              + tail);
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
    String rest = fields.length > 2 ? fields[2] : "";
    return parse(unescape(fields[0]), decision, rest);
  }

  /** Takes the fields after the reason off the end, since a reason may hold a typed tab. */
  private static Verdict parse(String key, Decision decision, String fields) {
    Verdict verdict = verdict(key, decision, "");
    String rest = fields;
    if (rest.endsWith(SUPERSEDED)) {
      verdict.setSuperseded(true);
      rest = rest.substring(0, rest.length() - SUPERSEDED.length());
    }
    Matcher signed = SIGNATURE.matcher(rest);
    if (signed.matches()) {
      verdict.setSignature(signature(unescape(signed.group(2)), signed.group(3), signed.group(4)));
      rest = signed.group(1);
    }
    Matcher linked = RULE.matcher(rest);
    if (linked.matches()) {
      verdict.setRule(link(unescape(linked.group(3)), unescape(linked.group(2))));
      rest = linked.group(1);
    }
    verdict.setReason(unescape(rest));
    return verdict;
  }

  private static String tail(Verdict verdict) {
    StringBuilder tail = new StringBuilder();
    RuleLink rule = verdict.getRule();
    if (rule != null) {
      tail.append("\trule " + escape(rule.getName()) + "\tin " + escape(rule.getPath()));
    }
    Signature signature = verdict.getSignature();
    if (signature != null) {
      tail.append("\tby " + escape(signature.getReviewer()))
          .append("\tat " + signature.getTime())
          .append("\ton " + signature.getFingerprint());
    }
    return tail + (verdict.isSuperseded() ? SUPERSEDED : "");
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
