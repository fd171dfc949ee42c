package org.casewright.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.casewright.core.EditLock;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.Run;
import org.casewright.model.run.Verdict;
import org.eclipse.emf.common.command.AbstractCommand;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * A run under review: its itemsets as EMF objects, and the verdicts on them. Verdicts change only
 * through the commands made here, which an EMF command stack can undo. For one thread at a time.
 */
public final class Review {
  private final Path file;
  private final Run model;
  private final Map<Integer, Itemset> itemsets = new HashMap<>();
  private final Map<Integer, List<Verdict>> byRow = new HashMap<>();
  private final List<Verdict> orphans = new ArrayList<>();
  private final MiningRun run;
  private final ItemsetIndex index;
  private SortedSet<String> saved;

  /** A run that is, or will be, saved in this file, with the verdicts that lie beside it. */
  public Review(MiningRun run, Path file) {
    this.file = file;
    this.run = run;
    model = ToModel.outline(run, file);
    index = new ItemsetIndex(run.table());
    List<Verdict> verdicts = VerdictFile.read(VerdictFile.beside(file));
    saved = VerdictFile.lines(verdicts);
    hold(verdicts);
  }

  public static Review open(Path file) {
    return new Review(RunFile.read(file), file);
  }

  /**
   * The review of a later run, with the same verdicts, unsaved ones included. This one stays as it
   * is.
   */
  public Review continuedWith(MiningRun later) {
    Review next = new Review(later, file);
    next.saved = saved;
    next.hold(List.copyOf(EcoreUtil.copyAll(verdicts())));
    return next;
  }

  public MiningRun run() {
    return run;
  }

  /**
   * The run's settings, properties and verdicts. An adapter on it hears of every change of
   * verdicts.
   */
  public Run model() {
    return model;
  }

  /** The same object each time. */
  public Itemset itemset(int row) {
    return itemsets.computeIfAbsent(row, first -> ToModel.itemset(run.table(), row));
  }

  public List<Verdict> verdicts() {
    return List.copyOf(model.getVerdicts());
  }

  /** At most one, unless a merge has brought the verdicts of several analysts together. */
  public List<Verdict> verdictsOn(int row) {
    return Collections.unmodifiableList(byRow.getOrDefault(row, List.of()));
  }

  /** Empty while the row has no verdict, or its verdicts disagree. */
  public Optional<Decision> decision(int row) {
    List<Verdict> verdicts = byRow.getOrDefault(row, List.of());
    return verdicts.isEmpty()
            || verdicts.stream()
                .anyMatch(other -> other.getDecision() != verdicts.get(0).getDecision())
        ? Optional.empty()
        : Optional.of(verdicts.get(0).getDecision());
  }

  /** The rows that any analyst has rejected. */
  public BitSet rejected() {
    BitSet rejected = new BitSet();
    byRow.forEach(
        (row, verdicts) ->
            rejected.set(
                row, verdicts.stream().anyMatch(one -> one.getDecision() == Decision.REJECTED)));
    return rejected;
  }

  /** The verdicts on itemsets that this run lacks. They are saved with the others. */
  public List<Verdict> orphans() {
    return List.copyOf(orphans);
  }

  /** Replaces the verdicts on these rows. It cannot be executed if that would change nothing. */
  public Command decide(int[] rows, Decision decision, String reason) {
    List<Verdict> next = without(rows);
    for (int row : rows) {
      next.add(VerdictFile.verdict(run.table().key(row), decision, reason));
    }
    return replace("Mark as " + decision.getLiteral(), next);
  }

  /** Marks the rows as accepted. Those that are so already keep their reason. */
  public Command accept(int[] rows) {
    return decide(
        Arrays.stream(rows)
            .filter(row -> !decision(row).equals(Optional.of(Decision.ACCEPTED)))
            .toArray(),
        Decision.ACCEPTED,
        "");
  }

  public Command withdraw(int[] rows) {
    return replace("Withdraw verdict", without(rows));
  }

  /** Replaces all verdicts, as with those recovered after a crash. */
  public Command replace(String label, List<Verdict> verdicts) {
    List<Verdict> before = verdicts();
    return new AbstractCommand(label) {
      @Override
      protected boolean prepare() {
        return before.size() != verdicts.size()
            || !VerdictFile.lines(before).equals(VerdictFile.lines(verdicts));
      }

      @Override
      public void execute() {
        hold(verdicts);
      }

      @Override
      public void undo() {
        hold(before);
      }

      @Override
      public void redo() {
        execute();
      }
    };
  }

  public boolean hasUnsavedVerdicts() {
    return !VerdictFile.lines(verdicts()).equals(saved);
  }

  /**
   * Saves what has changed here since the last save, and keeps what others have changed in the file
   * meanwhile. Theirs show when the run is next opened.
   */
  public void saveVerdicts() {
    Path verdictFile = VerdictFile.beside(file);
    EditLock.run(verdictFile, () -> mergeInto(verdictFile));
  }

  private void mergeInto(Path verdictFile) {
    SortedSet<String> ours = VerdictFile.lines(verdicts());
    SortedSet<String> stored = VerdictFile.lines(VerdictFile.read(verdictFile));
    SortedSet<String> merged = new TreeSet<>(Files.exists(verdictFile) ? stored : saved);
    merged.removeIf(line -> saved.contains(line) && !ours.contains(line));
    ours.stream().filter(line -> !saved.contains(line)).forEach(merged::add);
    if (!merged.equals(stored)) {
      VerdictFile.writeLines(verdictFile, merged);
    }
    saved = ours;
  }

  private List<Verdict> without(int[] rows) {
    Set<Verdict> replaced =
        Arrays.stream(rows)
            .mapToObj(this::verdictsOn)
            .flatMap(List::stream)
            .collect(Collectors.toSet());
    return new ArrayList<>(
        model.getVerdicts().stream().filter(verdict -> !replaced.contains(verdict)).toList());
  }

  private void hold(List<Verdict> verdicts) {
    byRow.clear();
    orphans.clear();
    for (Verdict verdict : verdicts) {
      OptionalInt row = index.rowOf(verdict.getKey());
      (row.isPresent()
              ? byRow.computeIfAbsent(row.getAsInt(), first -> new ArrayList<>())
              : orphans)
          .add(verdict);
    }
    model.getVerdicts().clear();
    ((InternalEList<Verdict>) model.getVerdicts()).addAllUnique(verdicts);
  }
}
