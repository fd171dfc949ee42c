package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.dsl.edit.RuleEdits.RulesAdded;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.session.ReviewSession;
import org.casewright.workbench.session.RuleFile;
import org.eclipse.emf.common.command.AbstractCommand;
import org.eclipse.emf.common.command.Command;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Turns itemsets into rules in a file, as one step with their verdicts that can be undone. */
final class Accepting {
  private final ReviewSession session;
  private final Banner banner;
  private final Runner runner;
  private final Consumer<Path> written;

  /** How much the user is asked and shown. */
  enum Manner {
    ASK,
    /** The rule is written as drafted, and its editor gets the focus. */
    EDIT
  }

  private record AcceptedRows(RuleFile book, Map<Integer, Rule> byRow, RulesAdded entry) {}

  /**
   * @param written hears of each file that was changed here
   */
  Accepting(ReviewSession session, Banner banner, Consumer<Path> written) {
    this.session = session;
    this.banner = banner;
    this.written = written;
    runner = new Runner(banner);
    runner.onEnd(() -> session.freeze(false));
  }

  void accept(Review review, int[] rows, Manner manner, Runnable done) {
    MiningRun run = review.run();
    Consumer<AcceptedRows> finish = outcome -> finish(review, outcome, rows.length, manner, done);
    if (rows.length > 1) {
      start("Accepting itemsets", progress -> acceptAll(run, rows, progress), finish);
      return;
    }
    start(
        "Drafting the rule",
        progress -> offer(run, rows[0], progress),
        offer -> {
          Consumer<List<Rule>> write =
              rules ->
                  start(
                      "Writing the rule",
                      progress ->
                          new AcceptedRows(
                              offer.book(),
                              Map.of(rows[0], rules.get(rules.size() - 1)),
                              offer.book().write(rules)),
                      finish);
          if (manner == Manner.EDIT && offer.rules().size() == 1) {
            write.accept(offer.rules());
          } else {
            new AcceptDialog(banner.getShell(), offer, write).open();
          }
        });
  }

  private <T> void start(String name, Function<Progress, T> work, Consumer<T> then) {
    session.freeze(true);
    runner.run(name, work, then);
  }

  private static AcceptDialog.Offer offer(MiningRun run, int row, Progress progress) {
    RuleFile book = RuleFile.of(run, progress);
    GainReview review = GainReview.open(run.table(), book.domain(), progress);
    List<Rule> rules = review.alternatives(row, progress);
    if (rules.isEmpty()) {
      throw noRule("This itemset gives no rule.");
    }
    return new AcceptDialog.Offer(book, rules, review.mirror(row, progress));
  }

  private static AcceptedRows acceptAll(MiningRun run, int[] rows, Progress progress) {
    RuleFile book = RuleFile.of(run, progress);
    Map<Integer, Rule> byRow = new LinkedHashMap<>();
    GainReview.open(run.table(), book.domain(), progress)
        .accept(rows, progress)
        .rows()
        .forEach(row -> row.rule().ifPresent(rule -> byRow.put(row.row(), rule)));
    if (byRow.isEmpty()) {
      throw noRule("None of these itemsets gives a rule.");
    }
    return new AcceptedRows(book, byRow, book.write(byRow.values().stream().distinct().toList()));
  }

  private static InputException noRule(String message) {
    return new InputException(
        "no-rule",
        Place.NOWHERE,
        message,
        "A rule needs a change of the solution and known values, and for a number a trend.");
  }

  private void finish(
      Review review, AcceptedRows outcome, int asked, Manner manner, Runnable done) {
    RulesAdded entry = outcome.entry();
    int[] rows = outcome.byRow().keySet().stream().mapToInt(Integer::intValue).toArray();
    String reason = asked == 1 ? outcome.byRow().values().iterator().next().explanation() : "";
    Command verdicts = review.decide(rows, Decision.ACCEPTED, reason);
    written.accept(outcome.book().file());
    if (verdicts.canExecute() || !entry.added().isEmpty()) {
      session.execute(new AcceptRowsCommand(verdicts, outcome));
    }
    done.run();
    RuleDisplay.show(entry.place(), manner == Manner.EDIT);
    String file = outcome.book().file().getFileName().toString();
    int skipped = asked - rows.length;
    if (skipped > 0) {
      banner.show(
          Severity.WARNING,
          "Added "
              + Numbers.count(entry.added().size(), "rule")
              + " to "
              + file
              + ". Left undecided: "
              + Numbers.count(skipped, "itemset")
              + " without a rule.");
    } else if (entry.added().isEmpty()) {
      banner.show(Severity.NOTE, file + " already has " + String.join(", ", entry.names()) + ".");
    }
  }

  /** The rules are already written when it is first executed. */
  @NonNullByDefault({})
  private final class AcceptRowsCommand extends AbstractCommand {
    private final Command verdicts;
    private final RuleFile book;
    private final RulesAdded entry;

    AcceptRowsCommand(Command verdicts, AcceptedRows outcome) {
      super("Accept");
      this.verdicts = verdicts;
      book = outcome.book();
      entry = outcome.entry();
    }

    @Override
    protected boolean prepare() {
      return true;
    }

    @Override
    public void execute() {
      verdicts.execute();
    }

    @Override
    public void undo() {
      verdicts.undo();
      start(
          "Removing the rule",
          progress -> book.remove(entry),
          edited -> {
            written.accept(book.file());
            if (!edited.isEmpty()) {
              banner.show(
                  Severity.NOTE,
                  "Kept in the file, since it has been edited: " + String.join(", ", edited) + ".");
            }
          });
    }

    @Override
    public void redo() {
      verdicts.redo();
      start(
          "Writing the rule", progress -> book.restore(entry), text -> written.accept(book.file()));
    }
  }
}
