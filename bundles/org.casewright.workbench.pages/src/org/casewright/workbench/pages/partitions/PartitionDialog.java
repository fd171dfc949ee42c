package org.casewright.workbench.pages.partitions;

import java.util.List;
import java.util.Optional;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.Printer;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;

/** Shows the partitions that the cases suggest, and adds them to a domain that has none. */
@NonNullByDefault({})
public final class PartitionDialog extends BackgroundDialog {
  private final DomainSession session;
  private StyledText preview;
  private Optional<LearnedPartitions> learned = Optional.empty();

  private record LearnedPartitions(Domain domain, int count, String text) {}

  public PartitionDialog(DomainSession session) {
    super("Learn Partitions", "Add to File", 900, 460);
    this.session = session;
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(
        parent, "A partition is a group of diagnoses with the findings that bear on them.");
    preview = Parts.code(parent);
  }

  @Override
  protected void start() {
    allow(false);
    runner().run("Learning partitions", this::learn, this::show);
  }

  @Override
  protected void proceed() {
    LearnedPartitions found = learned.orElseThrow();
    finish(
        progress -> {
          session.editNow(text -> text.appended(found.text()), progress);
          return "Added " + Numbers.count(found.count(), "partition") + ".";
        },
        session::tell);
  }

  private LearnedPartitions learn(Progress progress) {
    Domain domain = session.open(progress);
    List<Partition> partitions = Consultant.learnPartitions(domain, progress);
    return new LearnedPartitions(
        domain, partitions.size(), new Printer(domain.vocabulary()).partitions(partitions));
  }

  private void show(LearnedPartitions found) {
    learned = Optional.of(found);
    preview.setText(found.text());
    if (found.domain().knowledge().partitions().isEmpty()) {
      allow(true);
    } else {
      banner()
          .show(
              Icon.INFO,
              "The domain has partitions of its own. Compare them with these, and copy what you want.",
              "",
              () -> {});
    }
  }
}
