package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.dsl.edit.RuleEdits.RulesAdded;
import org.casewright.dsl.edit.RuleEdits.RulesRemoved;
import org.casewright.model.Review;
import org.casewright.model.RuleLocation;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.session.FileCommand;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.casewright.workbench.session.RuleFile;
import org.eclipse.emf.common.command.AbstractCommand;
import org.eclipse.emf.common.command.Command;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Turns rows into rules in a file, as one step with their verdicts that can be undone. */
final class Accepting {
  static final String NO_RULE =
      "It gives no rule: it changes no solution, rests on unknown values, or shows no trend of a number.";

  private static final int MOST_BEST = 25;

  private final ReviewSession session;
  private final Banner banner;
  private final Runner runner;
  private final Consumer<Path> written;
  private final Consumer<Boolean> accepted;

  /** How much the user is asked and shown. */
  enum Manner {
    ASK,
    /** The rule is written as drafted, and its editor gets the focus. */
    EDIT
  }

  /**
   * What is to be written.
   *
   * @param byRow the rule of each row that gives one, be it new or present
   * @param mirrors to be written after them
   * @param reason of the verdicts; if empty, rows that are accepted already keep theirs
   * @param skipped how many rows give no rule
   */
  private record PendingRules(
      RuleFile file, Map<Integer, Rule> byRow, List<Rule> mirrors, String reason, int skipped) {}

  private record DraftedRows(Ranking ranking, Map<Integer, Rule> made, Acceptance acceptance) {}

  /** Work on a current ranking. */
  private interface Drafting<T> {
    /**
     * @param made by row, the rule that was made of it before, however that has been edited since
     */
    T on(Ranking ranking, Map<Integer, Rule> made, Progress progress);
  }

  /** A way to accept rows one after another, among those that have no rule yet. */
  private interface InTurn {
    Acceptance accept(GainReview gains, IntPredicate isOpen, Progress progress);
  }

  /**
   * @param written hears of each file that was changed here
   * @param accepted hears of each acceptance, and whether it added a rule
   */
  Accepting(
      ReviewSession session, Banner banner, Consumer<Path> written, Consumer<Boolean> accepted) {
    this.session = session;
    this.banner = banner;
    this.written = written;
    this.accepted = accepted;
    runner = new Runner(banner);
    runner.onEnd(() -> session.freeze(false));
  }

  /** The label of the button that writes the rules. */
  static String addTo(Ranking ranking) {
    return "Add to " + Widgets.literal(ranking.rules().file().getFileName().toString());
  }

  void accept(int[] rows, Manner manner, String reason) {
    if (rows.length > 1) {
      preview(
          (gains, isOpen, progress) ->
              gains.accept(Arrays.stream(rows).filter(isOpen).toArray(), progress),
          rows,
          manner,
          reason);
      return;
    }
    int row = rows[0];
    draft(
        (ranking, made, progress) -> offer(ranking, row, made, reason, progress),
        offer -> {
          RuleFile file = offer.ranking().rules();
          Rule first = offer.first().rated().rule();
          Consumer<List<Rule>> write =
              rules ->
                  write(
                      new PendingRules(
                          file,
                          Map.of(row, rules.get(0)),
                          rules.subList(1, rules.size()),
                          rules.get(0).explanation(),
                          0),
                      manner);
          if (offer.first().rated().rating().standing() == Standing.PRESENT) {
            write(new PendingRules(file, Map.of(row, first), List.of(), reason, 0), manner);
          } else if (manner == Manner.EDIT) {
            write.accept(List.of(reason.isEmpty() ? first : first.because(reason)));
          } else {
            new AcceptDialog(banner.getShell(), offer, write).open();
          }
        });
  }

  /** Previews the rows that surely gain, each the best in its turn. */
  void acceptBest() {
    BitSet rejected = session.review().orElseThrow().rejected();
    preview(
        (gains, isOpen, progress) ->
            gains.acceptBest(MOST_BEST, isOpen.and(row -> !rejected.get(row)), progress),
        new int[0],
        Manner.ASK,
        "");
  }

  private static AcceptDialog.Offer offer(
      Ranking ranking, int row, Map<Integer, Rule> made, String reason, Progress progress) {
    List<Rule> rules =
        made.containsKey(row)
            ? List.of(made.get(row))
            : ranking.gains().alternatives(row, progress);
    if (rules.isEmpty()) {
      throw new InputException("no-rule", Place.NOWHERE, NO_RULE, "Choose another row.");
    }
    return new AcceptDialog.Offer(
        ranking,
        row,
        rules,
        AcceptDialog.Choice.of(ranking.gains(), row, rules.get(0), progress),
        reason);
  }

  /**
   * @param asked the rows that the user has selected
   */
  private void preview(InTurn inTurn, int[] asked, Manner manner, String reason) {
    draft(
        (ranking, made, progress) ->
            new DraftedRows(
                ranking,
                made,
                inTurn.accept(ranking.gains(), row -> !made.containsKey(row), progress)),
        drafted -> {
          Ranking ranking = drafted.ranking();
          Acceptance acceptance = drafted.acceptance();
          Map<Integer, Rule> byRow = new LinkedHashMap<>();
          acceptance
              .rows()
              .forEach(one -> one.rule().ifPresent(rule -> byRow.put(one.row(), rule)));
          int skipped = acceptance.rows().size() - byRow.size();
          Arrays.stream(asked)
              .filter(drafted.made()::containsKey)
              .forEach(row -> byRow.put(row, drafted.made().get(row)));
          Runnable write =
              () ->
                  write(
                      new PendingRules(ranking.rules(), byRow, List.of(), reason, skipped), manner);
          if (byRow.isEmpty()) {
            banner.show(
                Severity.NOTE,
                skipped == 0
                    ? "No row that is left surely lowers the error."
                    : "None of these rows gives a rule.");
          } else if (acceptance.rules().isEmpty()) {
            write.run();
          } else {
            new AcceptPreview(banner.getShell(), ranking, acceptance, write).open();
          }
        });
  }

  /** Against the rules as they are now, which the list may not have caught up with. */
  private <T> void draft(Drafting<T> work, Consumer<T> then) {
    MiningRun run = session.review().orElseThrow().run();
    Optional<Ranking> earlier = session.ranking();
    Map<Integer, RuleLocation> linked = session.review().orElseThrow().rules();
    start(
        "Drafting",
        progress -> {
          Ranking ranking = Ranking.of(run, earlier, progress);
          return work.on(
              ranking, RuleLocation.presentIn(ranking.gains().domain(), linked), progress);
        },
        then);
  }

  private <T> void start(String name, Function<Progress, T> work, Consumer<T> then) {
    session.freeze(true);
    runner.run(name, work, then);
  }

  private void write(PendingRules pending, Manner manner) {
    // Rules that are present go along, so that the file tells where they stand.
    List<Rule> rules =
        Stream.concat(pending.byRow().values().stream(), pending.mirrors().stream()).toList();
    start(
        "Writing",
        progress -> pending.file().write(rules),
        entry -> finish(pending, entry, manner));
  }

  private void finish(PendingRules pending, RulesAdded entry, Manner manner) {
    Review review = session.review().orElseThrow();
    Command verdicts =
        review.accept(
            RuleLocation.byRow(
                List.copyOf(pending.byRow().keySet()), pending.file().file(), entry.names()),
            pending.reason());
    written.accept(pending.file().file());
    if (verdicts.canExecute() || !entry.added().isEmpty()) {
      session.execute(new AcceptRules(verdicts, pending.file(), entry));
    }
    accepted.accept(!entry.added().isEmpty());
    String file = pending.file().file().getFileName().toString();
    if (manner == Manner.EDIT) {
      WorkspaceFiles.open(entry.place());
    } else if (!entry.added().isEmpty()) {
      // A banner would move the list under the pointer.
      Widgets.setStatus("Added " + String.join(", ", entry.added().keySet()) + " to " + file + ".");
    }
    if (pending.skipped() > 0) {
      banner.show(
          Severity.WARNING,
          "Added "
              + Numbers.count(entry.added().size(), "rule")
              + " to "
              + file
              + ". Left undecided: "
              + Numbers.count(pending.skipped(), "row")
              + " without a rule.");
    } else if (entry.added().isEmpty()) {
      banner.show(Severity.NOTE, file + " already has " + String.join(", ", entry.names()) + ".");
    }
  }

  /** The rules are already written when it is first executed. */
  @NonNullByDefault({})
  private final class AcceptRules extends AbstractCommand implements FileCommand {
    private final Command verdicts;
    private final RuleFile book;
    private final Map<String, String> added;

    /** The rules as they stood when they were taken out. */
    private Map<String, String> undone = Map.of();

    AcceptRules(Command verdicts, RuleFile book, RulesAdded entry) {
      super("Accept");
      this.verdicts = verdicts;
      this.book = book;
      added = entry.added();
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
    }

    @Override
    public void redo() {
      verdicts.redo();
    }

    @Override
    public void undoInFile(Runnable done) {
      start(
          "Finding the rule",
          progress -> book.removal(added),
          found -> {
            if (!found.missing().isEmpty()) {
              ask(
                  book.file().getFileName()
                      + " no longer has "
                      + String.join(", ", found.missing())
                      + ". If you have renamed and changed a rule, it will stay.",
                  "Undo Anyway",
                  done);
            } else if (!found.edited().isEmpty()) {
              ask(
                  "Edited since it was accepted: " + String.join(", ", found.edited()) + ".",
                  "Remove It and Undo",
                  done);
            } else {
              remove(done);
            }
          });
    }

    private void ask(String cause, String button, Runnable done) {
      banner.show(
          Icon.WARNING,
          "Nothing was undone. " + cause,
          button,
          () -> {
            banner.clear();
            if (session.stack().getUndoCommand() == this && !session.isFrozen()) {
              remove(done);
            }
          });
    }

    private void remove(Runnable done) {
      start(
          "Removing the rule",
          progress -> {
            RulesRemoved found = book.removal(added);
            book.remove(added);
            return found;
          },
          found -> {
            undone = found.removed().isEmpty() ? added : found.removed();
            Widgets.setStatus("");
            written.accept(book.file());
            done.run();
          });
    }

    @Override
    public void redoInFile(Runnable done) {
      start(
          "Writing the rule",
          progress -> book.restore(undone),
          text -> {
            Widgets.setStatus("");
            written.accept(book.file());
            done.run();
          });
    }
  }
}
