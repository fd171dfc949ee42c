package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.LearnResult;
import org.casewright.engine.learn.Learning;

/** {@code casewright learn}. */
final class LearnCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Path> output =
      syntax.requiredPath(
          "-o --output",
          "RULES.cw",
          "The file to write. If it exists, only what is marked as learned in it can change.");
  private final Supplier<Optional<Integer>> mostRules =
      syntax.count(
          "--max-rules",
          0,
          "The most rules, accepted ones included; "
              + LearnOptions.DEFAULT.mostRules()
              + " unless given. With 0, only retrieval is learned.");
  private final Supplier<Boolean> afresh =
      syntax.flag("--afresh", "Replaces what was learned before, even if it answers as well.");
  private final Supplier<Format> format = syntax.format();

  LearnCommand() {
    super(
        "learn",
        "Learns similarities, retrieval and a small set of adaptation rules.",
        "learn examples/bread/loaves.csv --solution remedy --max-rules 20 -o learned.cw");
  }

  @Override
  int run(Console console) throws IOException {
    if (!DomainText.isDomainFile(output.get())) {
      throw new UsageException(
          "The output's name must end in .cw, unlike \"" + output.get() + "\".");
    }
    Domain domain = Domains.openToLearn(cases.source(), output.get(), console.progress());
    console.report(domain.diagnostics());
    DomainFiles.admit(output.get(), domain);
    LearnResult result =
        Learning.learn(
            domain,
            new LearnOptions(
                mostRules.get().orElse(LearnOptions.DEFAULT.mostRules()), afresh.get()),
            console.progress());
    DomainFiles.saveLearned(result.domain(), result.setAside(), output.get());
    console.report(result.diagnostics());
    if (format.get() != Format.TEXT || !result.learnedRules().isEmpty()) {
      console.print(result.table(), format.get());
      console.flush();
    }
    console.tell(result.summary() + " Wrote " + output.get() + ".");
    return SUCCESS;
  }
}
