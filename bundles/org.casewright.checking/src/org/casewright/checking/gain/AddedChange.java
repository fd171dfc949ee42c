package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What one more rule makes of a value that the other rules have already adapted. It spares firing
 * them all again, where the order of firing cannot matter.
 */
sealed interface AddedChange {
  Attribute attribute();

  /**
   * @param fired the other rules that fired on this pair of rows
   */
  Optional<Value> apply(Optional<Value> adapted, List<Rule> fired, int source, int target);

  /** One for each attribute that the rule changes; empty if some cannot be told this way. */
  static Optional<List<AddedChange>> of(Rule rule, List<Rule> others, CaseBase cases) {
    if (!rule.steps().isEmpty() || others.stream().anyMatch(other -> !other.steps().isEmpty())) {
      return Optional.empty();
    }
    List<AddedChange> added = new ArrayList<>();
    for (String name : rule.changes().stream().map(Change::attribute).distinct().toList()) {
      Attribute attribute = cases.vocabulary().attribute(name);
      List<Change> own = changesOf(rule, name).toList();
      List<Change> theirs = others.stream().flatMap(other -> changesOf(other, name)).toList();
      Optional<AddedChange> change =
          Stream.concat(own.stream(), theirs.stream()).noneMatch(Shift::isNumeric)
              ? AddedEdit.of(rule, attribute, others, cases.vocabulary())
              : AddedShift.of(attribute, own, theirs, cases);
      if (change.isEmpty()) {
        return Optional.empty();
      }
      added.add(change.get());
    }
    return Optional.of(added);
  }

  private static Stream<Change> changesOf(Rule rule, String attribute) {
    return rule.changes().stream().filter(change -> change.attribute().equals(attribute));
  }

  /**
   * An edit that gives way wherever it clashes.
   *
   * @param rivals the names of the rules that it clashes with
   */
  record AddedEdit(Edit edit, Set<String> rivals, Taxonomy taxonomy) implements AddedChange {
    private static Optional<AddedChange> of(
        Rule rule, Attribute attribute, List<Rule> others, Vocabulary vocabulary) {
      Taxonomy taxonomy = vocabulary.taxonomy();
      Edit edit = editOf(rule, attribute, vocabulary).orElseThrow();
      Set<String> rivals = new HashSet<>();
      for (Rule other : others) {
        Optional<Edit> theirs = editOf(other, attribute, vocabulary);
        boolean clashes = theirs.isPresent() && edit.clashesWith(theirs.get(), taxonomy);
        // In a hierarchy, edits of a set that apply together differ from edits in turn.
        if (theirs.isPresent() && edit.isOnSet() && !taxonomy.concepts().isEmpty()
            || clashes && other.priority() <= rule.priority()) {
          return Optional.empty();
        }
        if (clashes) {
          rivals.add(other.name());
        }
      }
      return Optional.of(new AddedEdit(edit, rivals, taxonomy));
    }

    private static Optional<Edit> editOf(Rule rule, Attribute attribute, Vocabulary vocabulary) {
      return Edit.of(rule, vocabulary).stream()
          .filter(edit -> edit.attribute().name().equals(attribute.name()))
          .findFirst();
    }

    @Override
    public Attribute attribute() {
      return edit.attribute();
    }

    @Override
    public Optional<Value> apply(
        Optional<Value> adapted, List<Rule> fired, int source, int target) {
      for (Rule rule : fired) {
        if (rivals.contains(rule.name())) {
          return adapted;
        }
      }
      return Edit.apply(List.of(edit), adapted, taxonomy);
    }
  }

  /** An amount, or a factor where no rule adds an amount. */
  record AddedShift(Attribute attribute, Change change, double[] terms) implements AddedChange {
    private static Optional<AddedChange> of(
        Attribute attribute, List<Change> own, List<Change> theirs, CaseBase cases) {
      Change change = own.get(0);
      boolean commutes =
          attribute.isPlainNumber()
              && own.size() == 1
              && Shift.isNumeric(change)
              && theirs.stream().allMatch(Shift::isNumeric)
              && (!Shift.multiplies(change) || theirs.stream().allMatch(Shift::multiplies));
      return commutes
          ? Optional.of(new AddedShift(attribute, change, ShiftColumns.terms(change, cases)))
          : Optional.empty();
    }

    @Override
    public Optional<Value> apply(
        Optional<Value> adapted, List<Rule> fired, int source, int target) {
      double before = ((Range) adapted.orElseThrow()).low();
      double size = Shift.size(change, terms[source], terms[target]);
      return Optional.of(Range.point(Shift.multiplies(change) ? before * size : before + size));
    }
  }
}
