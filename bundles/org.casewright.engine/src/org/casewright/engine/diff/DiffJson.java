package org.casewright.engine.diff;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.checking.diff.AnswerComparison;
import org.casewright.checking.diff.AnswerPair;
import org.casewright.checking.diff.DomainDifference;
import org.casewright.checking.diff.MovedAnswer;
import org.casewright.reports.Json;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A comparison as JSON objects: each difference, each changed answer, and a summary. */
public final class DiffJson {
  private DiffJson() {}

  public static List<Map<String, Object>> lines(VersionDiff diff) {
    AnswerComparison answers = diff.answers();
    List<Map<String, Object>> lines = new ArrayList<>();
    for (DomainDifference one : diff.differences()) {
      lines.add(
          Json.object(
              "kind",
              one.part().word(),
              "change",
              one.alteration().word(),
              "name",
              one.name(),
              "old_name",
              one.earlierName(),
              "before",
              one.before(),
              "after",
              one.after()));
    }
    Vocabulary vocabulary = answers.vocabulary();
    for (MovedAnswer one : answers.moved()) {
      AnswerPair pair = one.pair();
      lines.add(
          Json.object(
              "kind",
              "answer",
              "query",
              pair.name(),
              "problem",
              Json.of(pair.problem(), vocabulary),
              "before",
              Json.of(pair.before().solution(), vocabulary),
              "after",
              Json.of(pair.after().solution(), vocabulary),
              "truth",
              Json.of(pair.truth(), vocabulary),
              "shift",
              one.shift(),
              "effect",
              Optional.of(one.effect()).filter(effect -> !effect.isEmpty()),
              "rules",
              one.rules(),
              "other_sources",
              diff.diagnosed() ? Optional.empty() : Optional.of(one.otherSources())));
    }
    lines.add(
        Json.object(
            "kind",
            "summary",
            "differences",
            diff.differences().size(),
            "held_out",
            diff.heldOut(),
            "compared",
            answers.compared(),
            "judged",
            answers.judged(),
            "changed",
            answers.moved().size(),
            "better",
            answers.better(),
            "worse",
            answers.worse(),
            "lost_numbers",
            answers.lostNumbers(),
            "furthest_shift",
            Arrays.stream(answers.shifts()).max().orElse(0),
            "measure",
            answers.measure(),
            "error_before",
            answers.errorBefore(),
            "error_after",
            answers.errorAfter()));
    return lines;
  }
}
