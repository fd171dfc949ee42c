package org.casewright.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.AttributeValues;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.domain.attributes.SimilarityForm;
import org.casewright.dsl.ast.AbnormalOption;
import org.casewright.dsl.ast.BoundsOption;
import org.casewright.dsl.ast.ConceptDecl;
import org.casewright.dsl.ast.CutOption;
import org.casewright.dsl.ast.NormalOption;
import org.casewright.dsl.ast.Option;
import org.casewright.dsl.ast.SimilarityOption;
import org.casewright.dsl.ast.WeightOption;
import org.casewright.dsl.print.AttributeText;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.options.ColumnType;

/**
 * Changes what a file says of its attributes, one step after another. What is set here is no longer
 * learned, and overrides what an imported file says.
 */
public final class AttributeEdits {
  private final TextUnderEdit draft;
  private final Progress progress;

  /**
   * @param opener tells what the file would mean with a text
   */
  public AttributeEdits(Parsed file, Function<String, Domain> opener, Progress progress) {
    this.draft = new TextUnderEdit(file, opener);
    this.progress = progress;
  }

  public String text() {
    return draft.text();
  }

  /**
   * The options that had to go, since they did not fit a new type or role, each with its attribute.
   */
  public List<String> dropped() {
    return draft.dropped();
  }

  /**
   * @param weight empty for the default
   */
  public void weigh(String name, OptionalDouble weight) {
    set(
        name,
        WeightOption.class,
        blank -> weight.isPresent() ? blank.withWeight(weight.getAsDouble()) : blank);
  }

  public void cut(String name, List<Double> cuts) {
    set(name, CutOption.class, blank -> blank.withCuts(cuts));
  }

  public void bound(String name, Optional<Range> bounds) {
    set(name, BoundsOption.class, blank -> bounds.map(blank::withBounds).orElse(blank));
  }

  public void compare(String name, LocalSimilarity similarity) {
    if (!similarity.equals(LocalSimilarity.DEFAULT)
        || !draft.attribute(name).similarity().equals(similarity)) {
      set(name, SimilarityOption.class, blank -> blank.withSimilarity(similarity));
    }
  }

  /** Starts from the similarity that the attribute has. An order makes levels of its symbols. */
  public void compare(String name, SimilarityForm form) {
    if (form == SimilarityForm.ORDER) {
      compare(name, LocalSimilarity.DEFAULT);
      setType(name, DomainColumn.ORDERED);
    } else {
      compare(name, form.startingFrom(draft.attribute(name), draft.domain().stated()));
    }
  }

  public void setNormal(String name, List<Value> values) {
    List<Abnormality> listed = new ArrayList<>();
    values.forEach(value -> listed.add(new Abnormality(value, 0)));
    // A file that lists any value replaces the whole list of a file that it imports.
    if (!values.isEmpty()
        && !states(name, AbnormalOption.class)
        && !states(name, NormalOption.class)) {
      draft.attribute(name).abnormalities().stream()
          .filter(one -> one.degree() > 0)
          .forEach(listed::add);
    }
    set(name, NormalOption.class, blank -> blank.withAbnormalities(listed));
  }

  /**
   * Says that a value means a concept.
   *
   * @param isKind whether it is only one kind of it
   */
  public void map(String value, String concept, boolean isKind) {
    draft.take(
        AttributeDeclarations.declaring(
            draft.file(),
            ConceptDecl.class,
            "concept "
                + Quoting.name(value)
                + (isKind ? " is " : " means ")
                + Quoting.name(concept)));
  }

  /**
   * @param type one of {@link DomainColumn#TYPES}
   */
  public void setType(String name, String type) {
    Attribute old = draft.attribute(name);
    if (type.equals(DomainColumn.typeName(old.kind(), old.notation()))) {
      return;
    }
    if (type.equals(DomainColumn.typeName(Kind.SYMBOL, Notation.TEXT))
        && old.side() != Side.PROBLEM) {
      throw TextUnderEdit.refusal(
          "Only an attribute of the problem is compared as a text.",
          "Elsewhere a symbol holds any words.");
    }
    setType(
        name,
        DomainColumn.type(
            type,
            type.equals(DomainColumn.ORDERED)
                ? AttributeValues.firstOrder(old, draft.domain().stated())
                : List.of()));
  }

  /**
   * @param levels from low to high
   */
  public void order(String name, List<String> levels) {
    setType(name, DomainColumn.type(DomainColumn.ORDERED, levels));
  }

  private void setType(String name, ColumnType type) {
    Attribute old = draft.attribute(name);
    Attribute typed = type.attribute(name, old.side());
    // A declared type replaces all that the table itself says of a column.
    if (draft.declarations(name).typed().isEmpty()) {
      if (old.weight().isPresent() && !old.learnedWeight() && !old.isText()) {
        weigh(name, old.weight());
      }
      if (!old.learnedSimilarity() && !states(name, SimilarityOption.class)) {
        compare(name, old.similarity());
      }
    }
    for (CaseSource source : draft.domain().origins()) {
      SourceClauses.of(draft.file(), source.file())
          .ifPresent(clauses -> draft.take(clauses.withoutType(name).file().text()));
    }
    draft.take(draft.declarations(name).withType(typed));
    draft.dropUnfitOptions(name);
    draft.requireUsersSound(name, "type");
    if (draft
        .ifSound()
        .filter(domain -> domain.vocabulary().attribute(name).notation() != typed.notation())
        .isPresent()) {
      throw TextUnderEdit.refusal(
          "The type of \"" + name + "\" stands in an imported file.", "Change it there.");
    }
  }

  /** Names the solution columns that were only guessed. */
  public void confirmSolution() {
    List<String> solution =
        DomainColumn.allOf(draft.domain(), progress).stream()
            .filter(column -> column.role() == ColumnRole.SOLUTION)
            .map(DomainColumn::name)
            .toList();
    for (CaseSource origin : draft.domain().origins()) {
      SourceClauses.of(draft.file(), origin.file())
          .filter(clauses -> !clauses.states(ColumnRole.SOLUTION))
          .ifPresent(
              clauses -> draft.take(clauses.with(ColumnRole.SOLUTION, solution).file().text()));
    }
  }

  public void setRole(String name, ColumnRole role) {
    new RoleEdits(draft, progress).set(name, role);
  }

  private void set(String name, Class<? extends Option> kind, UnaryOperator<Attribute> option) {
    Attribute old = draft.attribute(name);
    Attribute blank =
        Attribute.of(name, old.kind(), old.side())
            .withNotation(old.notation())
            .withLevels(old.levels());
    String printed = new AttributeText(option.apply(blank)).options().strip();
    if (printed.isEmpty() && !states(name, kind)) {
      throw TextUnderEdit.refusal(
          "This file does not state that of \"" + name + "\", so there is nothing to remove.",
          "It comes from the cases or from an imported file. Set another value to override it.");
    }
    draft.take(draft.declarations(name).withOption(kind, printed));
  }

  private boolean states(String name, Class<? extends Option> kind) {
    return draft.declarations(name).options().stream().anyMatch(kind::isInstance);
  }
}
