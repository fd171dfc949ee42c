package org.casewright.engine.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.checking.RuleStatus;
import org.casewright.domain.Domain;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;

/** The rules of a {@code .cw} file and its imports, to be signed. For one thread at a time. */
public final class DeclaredRules extends ReviewSubject {
  private static final CheckOptions MEASURED = new CheckOptions(false, false, true, false, true);

  private final List<Rule> rules;
  private final List<String> fingerprints;
  private final List<String> withName;
  private List<RuleStatus> checked = List.of();

  public DeclaredRules(Domain domain) {
    super(domain.source().file(), domain);
    rules = domain.knowledge().rules();
    fingerprints = rules.stream().map(rule -> Fingerprints.of(rule, domain.vocabulary())).toList();
    withName =
        IntStream.range(0, rules.size())
            .mapToObj(row -> Fingerprints.of(fingerprints.get(row) + rules.get(row).name()))
            .toList();
  }

  public int[] all() {
    return IntStream.range(0, rules.size()).toArray();
  }

  @Override
  List<Path> inputs() {
    return domain().inputs();
  }

  @Override
  String noun() {
    return "rule";
  }

  @Override
  Object label(int row) {
    return rules.get(row).name();
  }

  @Override
  String key(int row) {
    return name(row);
  }

  @Override
  Optional<Rule> rule(int row) {
    return Optional.of(rules.get(row));
  }

  @Override
  String gain(int row, Progress progress) {
    return status(row, progress).evidence().gain().describe();
  }

  @Override
  List<String> notes(int row, Progress progress) {
    Rule rule = rules.get(row);
    List<String> notes = new ArrayList<>();
    if (!rule.explanation().isEmpty()) {
      notes.add("Because: " + rule.explanation());
    }
    if (!rule.steps().isEmpty()) {
      notes.add("Made of " + RuleWords.chain(rule.steps()) + ".");
    }
    if (rule.priority() != 0) {
      notes.add("Priority " + rule.priority() + ".");
    }
    if (rule.learned() || rule.evidence().isPresent()) {
      notes.add("Drawn from these cases, so new ones may gain less.");
    }
    status(row, progress).findings().stream()
        .filter(finding -> finding.diagnostic().severity() != Severity.NOTE)
        .forEach(finding -> notes.add("Caution: " + finding.diagnostic().message()));
    return notes;
  }

  /** Equal rules are signed by name, lest the verdict on a deleted copy pass to the other. */
  @Override
  String fingerprint(int row) {
    String own = fingerprints.get(row);
    return fingerprints.indexOf(own) == fingerprints.lastIndexOf(own) ? own : withName.get(row);
  }

  @Override
  boolean fits(String fingerprint, int row) {
    return fingerprints.get(row).equals(fingerprint) || withName.get(row).equals(fingerprint);
  }

  /** A rule is known by what it does, and only if no rule does that any more, by its name. */
  @Override
  OptionalInt find(String key, String fingerprint) {
    OptionalInt namesake = IntStream.of(all()).filter(row -> key(row).equals(key)).findFirst();
    return IntStream.concat(
            IntStream.concat(namesake.stream(), IntStream.of(all()))
                .filter(row -> fits(fingerprint, row)),
            namesake.stream())
        .findFirst();
  }

  @Override
  OptionalInt rowOf(Verdict verdict) {
    Signature signature = verdict.getSignature();
    return find(verdict.getKey(), signature == null ? "" : signature.getFingerprint());
  }

  @Override
  int[] alwaysListed() {
    return all();
  }

  private RuleStatus status(int row, Progress progress) {
    if (checked.isEmpty()) {
      checked = RuleStatus.ofAll(new Checker().check(domain(), MEASURED, progress));
    }
    return checked.get(row);
  }
}
