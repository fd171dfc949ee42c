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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.EditLock;
import org.casewright.core.FilePaths;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Itemset;
import org.casewright.model.run.RuleLink;
import org.casewright.model.run.Run;
import org.casewright.model.run.RunFactory;
import org.casewright.model.run.RunPackage;
import org.casewright.model.run.Verdict;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.command.CommandWrapper;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.command.CommandParameter;
import org.eclipse.emf.edit.command.SetCommand;
import org.eclipse.emf.edit.domain.AdapterFactoryEditingDomain;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A run under review: its model with the verdicts on it, in an editing domain. Verdicts change only
 * through commands, which the domain's stack can undo. For one thread at a time.
 */
public final class Review {
  private final Path file;
  private final RunResource resource;
  private final MiningRun run;
  private final ItemsetIndex index;
  private final AdapterFactoryEditingDomain domain;
  private final Map<Integer, List<Verdict>> byRow = new HashMap<>();
  private boolean isIndexed;
  private SortedSet<String> saved;

  /** A run that is, or will be, saved in this file, with the verdicts that lie beside it. */
  public Review(MiningRun run, Path file) {
    this(run, RunResource.of(run, file), file);
  }

  private Review(MiningRun run, RunResource resource, Path file) {
    this.file = file;
    this.run = run;
    this.resource = resource;
    index = new ItemsetIndex(run.table());
    domain =
        new AdapterFactoryEditingDomain(
            new RunItemProviders(this::verdictsOn),
            new BasicCommandStack(),
            resource.getResourceSet());
    resource
        .getResourceSet()
        .eAdapters()
        .add(new AdapterFactoryEditingDomain.EditingDomainProvider(domain));
    model().eAdapters().add(new VerdictListener());
    List<Verdict> verdicts = VerdictFile.read(VerdictFile.beside(file));
    saved = VerdictFile.lines(verdicts);
    replace("", verdicts).execute();
  }

  public static Review open(Path file) {
    RunResource resource = RunFile.load(file);
    return new Review(RunFile.read(resource, file), resource, file);
  }

  /**
   * The review of a later run, with the same verdicts, unsaved ones included. This one stays as it
   * is.
   */
  public Review continuedWith(MiningRun later) {
    Review next = new Review(later, file);
    next.saved = saved;
    next.restore(verdictLines()).execute();
    return next;
  }

  /** Writes the run's file, which holds no verdicts. */
  public void saveRun() {
    RunFile.save(resource, file);
  }

  public MiningRun run() {
    return run;
  }

  public Run model() {
    return resource.model();
  }

  /** Its adapter factory has the item providers. */
  public AdapterFactoryEditingDomain domain() {
    return domain;
  }

  public Itemset itemset(int row) {
    return model().getItemsets().get(row);
  }

  public List<Verdict> verdicts() {
    return List.copyOf(model().getVerdicts());
  }

  /** The verdicts as their file would hold them now. Later changes do not touch it. */
  public SortedSet<String> verdictLines() {
    return VerdictFile.lines(model().getVerdicts());
  }

  /** As they were last read or saved. */
  public SortedSet<String> savedLines() {
    return Collections.unmodifiableSortedSet(saved);
  }

  /** Those that count: the analyst's, or several after a merge, and one of each reviewer. */
  public List<Verdict> verdictsOn(int row) {
    return Collections.unmodifiableList(byRow().getOrDefault(row, List.of()));
  }

  /** Empty while the row has no verdict, or its verdicts disagree. */
  public Optional<Decision> decision(int row) {
    List<Decision> decisions =
        verdictsOn(row).stream().map(Verdict::getDecision).distinct().toList();
    return decisions.size() == 1 ? Optional.of(decisions.get(0)) : Optional.empty();
  }

  /** The rows that any analyst has rejected. */
  public BitSet rejected() {
    BitSet rejected = new BitSet();
    byRow()
        .forEach(
            (row, verdicts) ->
                rejected.set(
                    row,
                    verdicts.stream().anyMatch(one -> one.getDecision() == Decision.REJECTED)));
    return rejected;
  }

  /** By row, the rule that was made of it. */
  public Map<Integer, RuleLocation> rules() {
    Map<Integer, RuleLocation> rules = new HashMap<>();
    byRow()
        .keySet()
        .forEach(
            row ->
                ruleOf(row)
                    .ifPresent(
                        link ->
                            rules.put(
                                row,
                                new RuleLocation(
                                    FilePaths.resolve(link.getPath(), file), link.getName()))));
    return rules;
  }

  /** The verdicts on itemsets that this run lacks. They are saved with the others. */
  public List<Verdict> orphans() {
    return model().getVerdicts().stream()
        .filter(one -> !one.isSuperseded() && index.rowOf(one.getKey()).isEmpty())
        .toList();
  }

  /**
   * Replaces the analyst's verdicts on these rows, and supersedes the signed ones that disagree. A
   * row that stays accepted keeps its rule. It cannot be executed if that would change nothing.
   */
  public Command decide(int[] rows, Decision decision, String reason) {
    List<Verdict> next = without(rows, Optional.of(decision));
    for (int row : rows) {
      Verdict verdict = ownVerdict(row, decision, reason);
      if (decision == Decision.ACCEPTED) {
        ruleOf(row).map(EcoreUtil::copy).ifPresent(verdict::setRule);
      }
      next.add(verdict);
    }
    return replace("Mark as " + decision.getLiteral(), next);
  }

  /**
   * Marks the rows as accepted, each with the rule that was made of it. Signed verdicts fare as in
   * {@link #decide}.
   *
   * @param reason if it is empty, the rows keep their earlier reasons
   */
  public Command accept(Map<Integer, RuleLocation> rules, String reason) {
    List<Verdict> next = new ArrayList<>();
    rules.forEach(
        (row, rule) -> {
          for (String one : reason.isEmpty() ? earlierReasons(row) : List.of(reason)) {
            Verdict verdict = ownVerdict(row, Decision.ACCEPTED, one);
            verdict.setRule(VerdictFile.link(FilePaths.relative(rule.file(), file), rule.name()));
            next.add(verdict);
          }
        });
    next.addAll(
        without(
            rules.keySet().stream().mapToInt(Integer::intValue).toArray(),
            Optional.of(Decision.ACCEPTED)));
    return replace("Accept", next);
  }

  public Command withdraw(int[] rows) {
    return replace("Withdraw verdict", without(rows, Optional.empty()));
  }

  /** Replaces all verdicts, as with those recovered after a crash. */
  public Command restore(SortedSet<String> lines) {
    return replace("Restore verdicts", VerdictFile.parse(List.copyOf(lines), file));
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
    SortedSet<String> ours = verdictLines();
    SortedSet<String> stored = VerdictFile.readLines(verdictFile);
    SortedSet<String> merged =
        VerdictFile.merge(saved, ours, Files.exists(verdictFile) ? stored : saved);
    if (!merged.equals(stored)) {
      VerdictFile.writeLines(verdictFile, merged);
    }
    saved = ours;
  }

  /** At least one. A reason for another decision says so, lest it read as one for accepting. */
  private List<String> earlierReasons(int row) {
    List<String> reasons =
        verdictsOn(row).stream()
            .filter(one -> one.getSignature() == null)
            .filter(one -> !Objects.toString(one.getReason(), "").isEmpty())
            .map(
                one ->
                    one.getDecision() == Decision.ACCEPTED
                        ? one.getReason()
                        : "Was " + one.getDecision().getLiteral() + ": " + one.getReason())
            .distinct()
            .toList();
    return reasons.isEmpty() ? List.of("") : reasons;
  }

  private Optional<RuleLink> ruleOf(int row) {
    return verdictsOn(row).stream().flatMap(one -> Stream.ofNullable(one.getRule())).findFirst();
  }

  /** A reviewer's remark that comes back as the reason is not said twice. */
  private Verdict ownVerdict(int row, Decision decision, String reason) {
    boolean isSaid =
        verdictsOn(row).stream()
            .anyMatch(
                one -> isSigned(one, Optional.of(decision)) && reason.equals(one.getReason()));
    return VerdictFile.verdict(run.table().key(row), decision, isSaid ? "" : reason);
  }

  private static boolean isSigned(Verdict verdict, Optional<Decision> decision) {
    return verdict.getSignature() != null && decision.equals(Optional.of(verdict.getDecision()));
  }

  /**
   * What stays if the analyst decides so on these rows. A signed verdict is never dropped: it tells
   * who said what, and that its workbook has been read.
   */
  private List<Verdict> without(int[] rows, Optional<Decision> decision) {
    Set<Verdict> replaced =
        Arrays.stream(rows)
            .mapToObj(this::verdictsOn)
            .flatMap(List::stream)
            .filter(verdict -> !isSigned(verdict, decision))
            .collect(Collectors.toSet());
    List<Verdict> kept = new ArrayList<>();
    for (Verdict verdict : model().getVerdicts()) {
      if (!replaced.contains(verdict)) {
        kept.add(verdict);
      } else if (verdict.getSignature() != null) {
        Verdict superseded = EcoreUtil.copy(verdict);
        superseded.setSuperseded(true);
        kept.add(superseded);
      }
    }
    return kept;
  }

  private Command replace(String label, List<Verdict> verdicts) {
    verdicts.stream().filter(verdict -> verdict.eContainer() == null).forEach(this::link);
    // SetCommand.create would break this up into a command for each verdict.
    CommandParameter parameter =
        new CommandParameter(model(), RunPackage.Literals.RUN__VERDICTS, (Object) verdicts);
    return new CommandWrapper(label, label, domain.createCommand(SetCommand.class, parameter));
  }

  /** By a proxy, so that a packed row is unpacked only for someone who follows the reference. */
  private void link(Verdict verdict) {
    index
        .rowOf(verdict.getKey())
        .ifPresent(
            row -> {
              Itemset proxy = RunFactory.eINSTANCE.createItemset();
              ((InternalEObject) proxy)
                  .eSetProxyURI(resource.getURI().appendFragment("//@itemsets." + row));
              verdict.setItemset(proxy);
            });
  }

  private Map<Integer, List<Verdict>> byRow() {
    if (!isIndexed) {
      byRow.clear();
      for (Verdict verdict : model().getVerdicts()) {
        index.rowOf(verdict.getKey()).stream()
            .filter(row -> !verdict.isSuperseded())
            .forEach(row -> byRow.computeIfAbsent(row, first -> new ArrayList<>()).add(verdict));
      }
      isIndexed = true;
    }
    return byRow;
  }

  @NonNullByDefault({})
  private final class VerdictListener extends AdapterImpl {
    @Override
    public void notifyChanged(Notification change) {
      isIndexed &= change.getFeature() != RunPackage.Literals.RUN__VERDICTS;
    }
  }
}
