package org.casewright.checking.diff;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.vocabulary.Description;

/**
 * What one version answers, in the terms of the newer one.
 *
 * @param solution empty if it gives none
 * @param rules the names of those that took effect
 * @param sources the values of the cases that it rests on, since their names may have changed
 */
public record VersionAnswer(Description solution, List<String> rules, Set<Description> sources) {
  public static VersionAnswer of(
      Answer answer, Description solution, ValueTranslation translation) {
    return new VersionAnswer(
        translation.of(solution),
        answer.rules().stream().map(Rule::name).toList(),
        answer.sources().stream()
            .map(source -> translation.of(source.problem().with(source.stored())))
            .collect(Collectors.toSet()));
  }
}
