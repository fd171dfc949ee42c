package org.casewright.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.rules.analysis.Analyzer;
import org.casewright.rules.analysis.DoubleCounting;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Progress;

/**
 * Checks domains. Keep one for a file that is being edited: while the cases and the ontology stay
 * the same objects, only the rules that changed are examined again.
 */
public final class Checker {
  private Optional<Session> session = Optional.empty();

  /** What holds for as long as the cases and the ontology do. */
  private static final class Session {
    private final Domain domain;
    private final Analyzer analyzer;
    private final DoubleCounting doubleCounting;
    private Optional<HeldOutAnswers> answers = Optional.empty();
    private Optional<Pairs> neighbours = Optional.empty();
    private Optional<List<GeneralCases.Flaw>> generalCases = Optional.empty();

    Session(Domain domain) {
      this.domain = domain;
      this.analyzer = new Analyzer(domain.cases(), domain.entailment());
      this.doubleCounting = new DoubleCounting(domain.cases());
    }

    boolean serves(Domain other) {
      return domain.cases() == other.cases()
          && (domain.entailment() == other.entailment()
              || domain.entailment().isStructural() && other.entailment().isStructural());
    }

    HeldOutAnswers answers(Domain edited, Progress progress) {
      answers =
          answers
              .map(known -> known.on(edited, progress))
              .or(() -> Optional.of(HeldOutAnswers.of(edited, progress)));
      return answers.orElseThrow();
    }

    Pairs neighbours(Progress progress) {
      neighbours = neighbours.or(() -> Optional.of(NearPairs.of(domain.cases(), progress).pairs()));
      return neighbours.get();
    }

    List<GeneralCases.Flaw> generalCases(Progress progress) {
      generalCases = generalCases.or(() -> Optional.of(GeneralCases.check(domain, progress)));
      return generalCases.get();
    }
  }

  public synchronized CheckResult check(Domain domain, CheckOptions options, Progress progress) {
    Session current =
        session.filter(known -> known.serves(domain)).orElseGet(() -> new Session(domain));
    session = Optional.of(current);
    Knowledge knowledge = domain.knowledge();
    List<Finding> findings = new ArrayList<>();
    List<Finding> analysis = new ArrayList<>(current.analyzer.analyse(knowledge.rules(), progress));
    if (options.cases()) {
      analysis.addAll(current.doubleCounting.find(knowledge.rules(), progress));
    }
    for (Finding finding : options.everyNote() ? analysis : Notes.summed(analysis)) {
      findings.add(finding.at(knowledge.placeOf("rule", finding.rule())));
    }
    if (options.cases()) {
      current.generalCases(progress).forEach(flaw -> findings.add(flaw.placedIn(domain)));
    }
    TestRun tests = options.tests() ? TestRun.of(domain, progress) : TestRun.NONE;
    findings.addAll(tests.findings(domain));
    List<RuleEvidence> evidence =
        options.evidence()
            ? RuleEvidence.ofAll(
                domain, current.neighbours(progress), current.answers(domain, progress), progress)
            : List.of();
    evidence.forEach(one -> one.harm(domain).ifPresent(findings::add));
    evidence.forEach(one -> findings.add(one.finding(domain)));
    List<Gap> gaps =
        options.gaps() ? Gaps.among(domain, current.neighbours(progress), progress) : List.of();
    gaps.forEach(gap -> findings.add(gap.finding(domain)));
    return new CheckResult(findings, tests, evidence, gaps);
  }
}
