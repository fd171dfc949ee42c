package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Partition;

/** {@code casewright partition}. */
final class PartitionCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Optional<Path>> output =
      syntax.path(
          "-o --output", "FILE.cw", "The file to add them to; a new one refers to the cases.");

  PartitionCommand() {
    super(
        "partition",
        "Learns partitions for diagnosis from the cases, as text for you to edit.",
        "partition examples/greenhouse/inspections.csv --solution faults -o learned.cw");
  }

  @Override
  int run(Console console) throws IOException {
    if (output.get().filter(file -> !DomainText.isDomainFile(file)).isPresent()) {
      throw new UsageException("The name of the output file must end in .cw.");
    }
    Domain domain = cases.open(console);
    output.get().ifPresent(file -> DomainFiles.admit(file, domain));
    List<Partition> learned = Consultant.learnPartitions(domain, console.progress());
    String text = new Printer(domain.vocabulary()).partitions(learned);
    if (output.get().isPresent()) {
      DomainFiles.append(domain, output.get().get(), text);
      console.tell(
          "Added "
              + Numbers.count(learned.size(), "partition")
              + " to "
              + output.get().get()
              + ".");
    } else {
      console.out().write(text);
    }
    return SUCCESS;
  }
}
