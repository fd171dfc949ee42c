package org.casewright.runtime.embedded;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The cases of a running application. An edit takes constant time, and all edits so far are packed
 * into columns when the cases are next read. Safe for any thread.
 */
public final class EditableCases {
  private final Vocabulary vocabulary;
  private final CompiledEntailment ontology;
  private final Object saving = new Object();

  /** By name, what is not packed yet; empty for a case that is removed. */
  private final Map<String, Optional<Case>> edits = new LinkedHashMap<>();

  /** Filled by the first edit. */
  private final Set<String> ids = new HashSet<>();

  private volatile UnpackedCases cases;
  private volatile boolean isEdited;

  public EditableCases(List<Case> cases, Vocabulary vocabulary, CompiledEntailment ontology) {
    this.vocabulary = vocabulary;
    this.ontology = ontology;
    this.cases = new UnpackedCases(UnpackedCases.packed(cases, vocabulary));
  }

  /** With every edit that has returned. It is the same object until the next one. */
  public UnpackedCases current() {
    return isEdited ? repacked() : cases;
  }

  /**
   * @throws IllegalArgumentException if its name is taken, or it is not fit to be a case
   */
  public void add(Case added) {
    edit(added.id(), false, Optional.of(admitted(added)));
  }

  /**
   * @throws IllegalArgumentException if no case has its name, or it is not fit to be a case
   */
  public void replace(Case replacement) {
    edit(replacement.id(), true, Optional.of(admitted(replacement)));
  }

  /**
   * Replaces the problem and the solution. A case stays general, and keeps its extra information.
   */
  public synchronized void revise(String id, Description values) {
    Case old =
        (edits.containsKey(id) ? edits.get(id) : Optional.of(cases.get(id)))
            .orElseThrow(() -> new IllegalArgumentException("There is no case " + id));
    replace(new Case(id, old.general(), values.with(old.values().only(Side.INFO, vocabulary))));
  }

  /**
   * @throws IllegalArgumentException if no case has the name
   */
  public void remove(String id) {
    edit(id, true, Optional.empty());
  }

  /** Of two threads that save, the later writes the later cases. */
  public void save(Path file) {
    synchronized (saving) {
      CaseResource.save(current().packed(), file);
    }
  }

  private synchronized void edit(String id, boolean mustExist, Optional<Case> outcome) {
    if (ids.isEmpty() && !isEdited) {
      ids.addAll(cases.packed().ids());
    }
    if (ids.contains(id) != mustExist) {
      throw new IllegalArgumentException(
          (mustExist ? "There is no case " : "There is already a case ") + id);
    }
    if (outcome.isPresent()) {
      ids.add(id);
    } else {
      ids.remove(id);
    }
    edits.put(id, outcome);
    isEdited = true;
  }

  /** With what the ontology entails. A wrong value must fail here, and not when it is packed. */
  private Case admitted(Case given) {
    Description values = given.values();
    values.values().forEach((name, one) -> PlainValues.fromPlain(vocabulary.attribute(name), one));
    Description problem = values.only(Side.PROBLEM, vocabulary);
    Description solution = values.only(Side.SOLUTION, vocabulary);
    if (solution.values().isEmpty()) {
      throw new IllegalArgumentException("The case " + given.id() + " has no solution");
    }
    if (problem.values().isEmpty() && !given.general()) {
      throw new IllegalArgumentException("The case " + given.id() + " states no problem");
    }
    for (Description side : List.of(problem, solution)) {
      if (ontology.complete(side, Progress.NONE).isEmpty()) {
        throw new IllegalArgumentException(
            ("The ontology rules the case " + given.id() + " out: ")
                + String.join("; ", ontology.explainImpossible(side, Progress.NONE)));
      }
    }
    return new Case(given.id(), given.general(), values.with(ontology.completed(problem)));
  }

  private synchronized UnpackedCases repacked() {
    if (isEdited) {
      cases = new UnpackedCases(CaseSplice.of(cases.packed(), edits));
      edits.clear();
      isEdited = false;
    }
    return cases;
  }
}
