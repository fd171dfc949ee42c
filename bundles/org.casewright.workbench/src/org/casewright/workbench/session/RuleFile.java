package org.casewright.workbench.session;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.edit.RuleEdits;
import org.casewright.dsl.edit.RuleEdits.RulesAdded;
import org.casewright.dsl.edit.RuleEdits.RulesRemoved;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.workbench.domain.DomainCache;
import org.casewright.workbench.kit.FileEdits;

/** The {@code .cw} file that a run's accepted itemsets go to. To be used in the background. */
public final class RuleFile {
  private final RuleEdits edits;
  private final Domain saved;
  private final Optional<String> unsaved;

  private RuleFile(RuleEdits edits, Domain saved, Optional<String> unsaved) {
    this.edits = edits;
    this.saved = saved;
    this.unsaved = unsaved;
  }

  /** As the user sees it, so with the unsaved changes in its editor. */
  public static RuleFile of(MiningRun run, Progress progress) {
    Domain mined = DomainCache.open(run.source(), progress);
    Path file = RelatedFiles.rulesFile(mined, progress);
    Domain saved = saved(run, file, progress);
    Optional<String> unsaved = FileEdits.unsavedText(file);
    Domain known = unsaved.map(text -> Domains.open(file, text, progress)).orElse(saved);
    run.table().catalogue().requireAttributes(known.vocabulary(), Place.of(run.source().file()));
    return new RuleFile(new RuleEdits(known, file, run.settings().cuts()), saved, unsaved);
  }

  private static Domain saved(MiningRun run, Path file, Progress progress) {
    return DomainCache.open(Files.exists(file) ? CaseSource.of(file) : run.source(), progress);
  }

  /** Whether neither its text nor any file behind it has changed. */
  boolean isCurrent(MiningRun run, Progress progress) {
    return saved(run, file(), progress) == saved && FileEdits.unsavedText(file()).equals(unsaved);
  }

  /** With the run's cut points, and the file's rules. */
  public Domain domain() {
    return edits.domain();
  }

  public Path file() {
    return edits.file();
  }

  /** Adds the rules that the file lacks, under free names; the file is made if need be. */
  public RulesAdded write(List<Rule> rules) {
    return change(text -> edits.add(text, rules), RulesAdded::text);
  }

  /** What {@link #remove} would do to the text that the user sees. */
  public RulesRemoved removal(Map<String, String> rules) {
    return edits.remove(FileEdits.read(file()), rules);
  }

  /** Also from the saved text, lest they come back when unsaved changes are given up. */
  public void remove(Map<String, String> rules) {
    Optional<String> hidden =
        FileEdits.unsavedText(file())
            .flatMap(
                seen -> Optional.of(Parsed.readText(file())).filter(text -> !text.equals(seen)));
    FileEdits.changeSavedAndUnsaved(
        file(),
        file(),
        text -> {
          RulesRemoved removal = edits.remove(text, rules);
          // In a text that the user does not see, another rule may have the name.
          return hidden.equals(Optional.of(text)) && !removal.edited().isEmpty()
              ? text
              : removal.text();
        });
  }

  /** Puts back what {@link #remove} took out. */
  public String restore(Map<String, String> rules) {
    return FileEdits.change(file(), text -> edits.restore(text, rules));
  }

  /** An edit is made again if the user types meanwhile; the last attempt is the one that counts. */
  private <T> T change(Function<String, T> edit, Function<T, String> textOf) {
    Deque<T> attempts = new ArrayDeque<>();
    FileEdits.change(
        file(),
        text -> {
          attempts.add(edit.apply(text));
          return textOf.apply(attempts.getLast());
        });
    return attempts.getLast();
  }
}
