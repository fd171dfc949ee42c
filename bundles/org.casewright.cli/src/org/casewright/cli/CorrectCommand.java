package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.discovery.correct.Correction;
import org.casewright.discovery.correct.ProposedCorrection;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.dsl.CorrectedFile;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Proposes rules for a wrong answer, and writes the chosen one with a test. */
final class CorrectCommand extends Command {
  private static final int PROPOSED = 3;
  private static final int LISTED = 5;
  private static final double TOLERANCE = 0.02;

  private final Supplier<Path> file = syntax.file("FILE.cw", "The domain that answers wrongly.");
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<Optional<Integer>> accepted =
      syntax.count("--accept", 1, "Adds this proposal to the file, and the query as a test.");
  private final Supplier<Optional<Double>> tolerance =
      syntax.option(
          "--tolerance",
          "P%",
          "By how much a number may miss the right one (2%).",
          Arguments::share);

  CorrectCommand() {
    super(
        "correct",
        "Proposes rules that give one query its right solution, and tells what else they change.",
        "correct bread.cw --queries wrong.csv");
  }

  @Override
  int run(Console console) throws IOException {
    if (!DomainText.isDomainFile(file.get())) {
      throw new UsageException("Give a .cw file. For a table, init drafts one.");
    }
    Domain domain = CaseOptions.open(CaseSource.of(file.get()), console);
    Vocabulary vocabulary = domain.vocabulary();
    Queries asked = queries.read(domain, console);
    Description right =
        asked.cases().size() == 1
            ? asked.cases().get(0).values().only(Side.SOLUTION, vocabulary)
            : Description.EMPTY;
    if (right.values().isEmpty()) {
      throw new InputException(
          "no-correction",
          queries.place(),
          "The file is not one query with its right solution.",
          "Give it one row, with the solution's columns filled in.");
    }
    Correction correction =
        new Correction(
            domain,
            "corrected_" + asked.cases().get(0).id(),
            asked.stated().get(0),
            right,
            tolerance.get().orElse(TOLERANCE),
            console.progress());
    if (correction.isRight()) {
      console.tell("The cases and rules already give this solution. Nothing was written.");
      return SUCCESS;
    }
    List<ProposedCorrection> proposals = correction.propose(PROPOSED, console.progress());
    if (proposals.isEmpty()) {
      throw new InputException(
          "no-correcting-rule",
          queries.place(),
          "No rule was found that gives this solution and keeps the tests passing.",
          "See with solve --explain whether a source is wrong, or add the query to the cases.");
    }
    if (accepted.get().isPresent()) {
      accept(domain, correction, proposals, console);
      return SUCCESS;
    }
    console.println(
        "The answer is "
            + SolutionWords.of(correction.answer().solution(), vocabulary)
            + ", and should be "
            + SolutionWords.of(right, vocabulary)
            + ".");
    for (int at = 0; at < proposals.size(); at++) {
      console.println(
          "\n" + (at + 1) + ". " + new RuleWords(vocabulary).rule(proposals.get(at).rule()));
      printEffect(proposals.get(at), vocabulary, console);
    }
    return SUCCESS;
  }

  private void accept(
      Domain domain, Correction correction, List<ProposedCorrection> proposals, Console console) {
    int number = accepted.get().orElseThrow();
    if (number > proposals.size()) {
      throw new UsageException(
          "There is no proposal " + number + ". The last is " + proposals.size() + ".");
    }
    ProposedCorrection chosen = proposals.get(number - 1);
    DomainFiles.admit(file.get(), domain);
    CorrectedFile.add(domain, chosen.rule(), correction.test());
    console.tell(
        "Wrote the rule "
            + chosen.rule().name()
            + " and the test "
            + correction.test().name()
            + " to "
            + file.get()
            + ". On held-out answers the rule "
            + chosen.gain().describe()
            + ".");
  }

  /** The answers that suffer most come first. */
  private static void printEffect(
      ProposedCorrection proposal, Vocabulary vocabulary, Console console) throws IOException {
    console.println("   On held-out answers it " + proposal.gain().describe() + ".");
    List<ChangedAnswer> changed = proposal.changed();
    for (int at = changed.size() - 1; at >= Math.max(0, changed.size() - LISTED); at--) {
      ChangedAnswer one = changed.get(at);
      console.println(
          "   "
              + (one.saved() > 0 ? "better " : "worse  ")
              + one.id()
              + ": "
              + RuleWords.fromTo(
                  SolutionWords.of(one.before(), vocabulary),
                  SolutionWords.of(one.after(), vocabulary))
              + "; right is "
              + SolutionWords.of(one.truth(), vocabulary));
    }
    if (changed.size() > LISTED) {
      console.println("   and " + Numbers.count(changed.size() - LISTED, "more answer"));
    }
  }
}
